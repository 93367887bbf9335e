package llvmbridge

import (
	"bytes"
	"cmp"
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

// IsRunaway reports whether a Failure's Summary is that of a limit. An endless loop may meet either first.
func IsRunaway(summary string) bool {
	return summary == OutOfTime || summary == outOfMemory
}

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

// command is one run of a program.
type command struct {
	path    string
	args    []string
	stdin   []byte
	timeout time.Duration
	// cold asks for a start from the program's file, as a shell would make it, and not from a fork server.
	cold bool
}

// runSurely is run with a second, more patient one to confirm a doubtful failure.
func (c command) runSurely(ctx context.Context) (*process, error) {
	p, err := c.run(ctx)
	if err != nil || !p.doubtful(c.timeout) {
		return p, err
	}
	c.timeout *= 2
	return c.run(ctx)
}

// run takes a program to its end. The error is for one that cannot start, or for ctx.
func (c command) run(ctx context.Context) (*process, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	pid, wait, err := c.start(ctx)
	if err != nil {
		return nil, errors.Wrapf(err, "cannot start %s", c.path)
	}
	var p *process
	ended := make(chan struct{})
	go func() {
		p, err = wait()
		close(ended)
	}()
	stopped := supervise(ctx, pid, ended, c.timeout)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	p.stopped = stopped
	return p, nil
}

// prepared gives a program a group of its own. There llc does not take the user's Ctrl-C for a crash,
// and a wrapper script's children end with it.
func prepared(path string, args ...string) *exec.Cmd {
	cmd := exec.Command(path, args...)
	cmd.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1") // a symbolized stack takes seconds
	cmd.SysProcAttr, cmd.WaitDelay = ownGroup(), time.Second
	return cmd
}

func (c command) startCold() (pid int, wait func() (*process, error), err error) {
	stdout, stderr := capped{make([]byte, 0, 2*len(c.stdin))}, capped{}
	cmd := prepared(c.path, c.args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(c.stdin), &stdout, &stderr
	if err := cmd.Start(); err != nil {
		return 0, nil, err
	}
	return cmd.Process.Pid, func() (*process, error) {
		_ = cmd.Wait() // ProcessState tells the rest
		return &process{stdout: stdout.data, stderr: string(stderr.data), state: cmd.ProcessState}, nil
	}, nil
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
