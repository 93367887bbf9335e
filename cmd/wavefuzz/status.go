package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/wavefuzz/wavefuzz/corpus"
)

// plainEvery is the time between two lines of progress where they cannot replace each other.
const plainEvery = 10 * time.Second

// status shows progress: one live line on a terminal, and plain lines elsewhere.
type status struct {
	mu       sync.Mutex
	w        io.Writer
	terminal *os.File // nil if w is none
	printed  time.Time
}

func newStatus(w io.Writer) *status {
	s := &status{w: w, printed: time.Now()}
	if f, ok := w.(*os.File); ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" {
		s.terminal = f
	}
	return s
}

func (s *status) update(c *corpus.Campaign) {
	fresh := 0
	for _, f := range c.Findings {
		if f.New {
			fresh++
		}
	}
	s.show(fmt.Sprintf("%v  %d kernels (%.0f/s)  %d failed  %d findings, %d new",
		time.Duration(c.Seconds)*time.Second, c.Kernels, float64(c.Kernels)/c.Seconds, c.Triage.Failed, len(c.Findings), fresh))
}

func (s *status) show(line string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.terminal != nil:
		if width, _, err := term.GetSize(int(s.terminal.Fd())); err == nil && width > 1 {
			line = line[:min(len(line), width-1)] // a line that wraps cannot be overwritten
		}
		fmt.Fprint(s.w, eraseLine, line)
	case time.Since(s.printed) >= plainEvery:
		s.printed = time.Now()
		fmt.Fprintln(s.w, line)
	}
}

const eraseLine = "\r\x1b[K"

func (s *status) clear() {
	if s.terminal != nil {
		fmt.Fprint(s.w, eraseLine)
	}
}

func (s *status) log(line string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clear()
	fmt.Fprintln(s.w, line)
}
