package llvmbridge

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/cockroachdb/errors"
)

// Limits of one run of llc.
const (
	MaxMemory = 4 << 30   // resident bytes; enforced on Linux
	maxOutput = 512 << 20 // bytes kept of each stream
)

// process is a program that has ended.
type process struct {
	stdout  []byte
	stderr  string
	state   *os.ProcessState
	stopped string // why we ended it, if we did
}

func (p *process) failed() bool { return p.stopped != "" || !p.state.Success() }

// Why we stop a process, as a Failure's message has it.
const (
	OutOfTime   = "ran out of time"
	outOfMemory = "used over 4 GiB of memory"
)

// capped is a buffer that fails when it is full, which closes the pipe on a runaway writer.
type capped struct{ data []byte }

func (c *capped) Write(b []byte) (int, error) {
	if len(c.data) > maxOutput {
		return 0, bytes.ErrTooLarge
	}
	c.data = append(c.data, b...)
	return len(b), nil
}

// doubtful reports whether a failure may be the machine's doing: a time limit that ran out while the
// program hardly got to run, or a signal from outside.
func (p *process) doubtful(limit time.Duration) bool {
	if p.stopped != "" {
		return p.stopped == OutOfTime && p.state.UserTime()+p.state.SystemTime() < limit*3/4
	}
	status, _ := p.state.Sys().(syscall.WaitStatus)
	return status.Signaled() && slices.Contains([]syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP}, status.Signal())
}

// executeSurely is execute with a second, more patient run to confirm a doubtful failure.
func executeSurely(ctx context.Context, path string, args []string, stdin []byte, timeout time.Duration) (*process, error) {
	p, err := execute(ctx, path, args, stdin, timeout)
	if err != nil || !p.doubtful(timeout) {
		return p, err
	}
	return execute(ctx, path, args, stdin, 2*timeout)
}

// execute runs a program to its end. The error is for one that cannot start, or for ctx.
func execute(ctx context.Context, path string, args []string, stdin []byte, timeout time.Duration) (*process, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	stdout, stderr := capped{make([]byte, 0, 2*len(stdin))}, capped{}
	cmd := exec.Command(path, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(stdin), &stdout, &stderr
	cmd.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1") // a symbolized stack takes seconds
	// In a group of its own, llc does not take the user's Ctrl-C for a crash, and a wrapper script's
	// children end with it.
	cmd.SysProcAttr = ownGroup()
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); err != nil {
		return nil, errors.Wrapf(err, "cannot start %s", path)
	}
	ended := make(chan struct{})
	go func() {
		_ = cmd.Wait() // ProcessState tells the rest
		close(ended)
	}()
	stopped := supervise(ctx, cmd.Process.Pid, ended, timeout)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return &process{stdout.data, string(stderr.data), cmd.ProcessState, stopped}, nil
}

// supervise waits for a process group's leader, and ends the group if that passes a limit.
func supervise(ctx context.Context, pid int, ended <-chan struct{}, timeout time.Duration) (stopped string) {
	// Time is counted in ticks, which a machine that sleeps or a process that is stopped does not get.
	const tick = 100 * time.Millisecond
	poll := time.Tick(tick)
	for stopped == "" && ctx.Err() == nil {
		select {
		case <-ended:
			return ""
		case <-ctx.Done():
		case <-poll:
			if timeout -= tick; timeout <= 0 {
				stopped = OutOfTime
			} else if residentBytes(pid) > MaxMemory {
				stopped = outOfMemory
			}
		}
	}
	if stopped != "" {
		// On this signal llc prints the pass and the function that it was in.
		_ = syscall.Kill(-pid, syscall.SIGABRT)
		select {
		case <-ended:
		case <-time.After(time.Second):
		}
	}
	_ = syscall.Kill(-pid, syscall.SIGKILL)
	<-ended
	return stopped
}

func residentBytes(pid int) int {
	statm, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/statm")
	var size, resident int
	_, _ = fmt.Sscan(string(statm), &size, &resident)
	return resident * os.Getpagesize()
}

func firstLine(s string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(s), "\n")
	return line
}
