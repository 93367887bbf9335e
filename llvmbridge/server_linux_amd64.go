package llvmbridge

// To load LLVM and run its constructors takes longer than to compile a small module, and triage
// compiles thousands. So a tool is started once with a response file for its arguments, and is held
// just before it reads that. Each run is a fork of it, which reads its own arguments there.

import (
	"context"
	"io"
	"os"
	"regexp"
	"runtime"
	"strings"
	"sync"

	"github.com/cockroachdb/errors"
	"golang.org/x/sys/unix"
)

const responseFile = "/proc/self/fd/3"

// server is a held tool. It serves one run at a time, since its forks share its files.
type server struct {
	stdin, stdout, stderr, args *os.File
	// A request is answered with the id of a fork, or with 0 by a server that has ended.
	requests chan struct{}
	forks    chan int
}

// pool has the idle servers by the tool's path, and the tools that cannot be held: a wrapper, which
// must see its arguments, or any tool where ptrace is denied.
var pool = struct {
	sync.Mutex
	idle  map[string][]*server
	unfit map[string]bool
}{idle: map[string][]*server{}, unfit: map[string]bool{}}

func (c command) start(ctx context.Context) (pid int, wait func() (*process, error), err error) {
	s := c.takeServer(ctx)
	if s == nil {
		return c.startCold()
	}
	if pid = s.fork(c); pid == 0 {
		s.close()
		c.giveUp()
		return c.startCold()
	}
	return pid, func() (*process, error) {
		defer c.putServer(s)
		fork, _ := os.FindProcess(pid) // which never fails on Unix
		state, err := fork.Wait()
		stdout, outErr := contents(s.stdout)
		stderr, errErr := contents(s.stderr)
		// A crash's message lists the arguments.
		messages := strings.ReplaceAll(string(stderr), "@"+responseFile, strings.Join(c.args, " "))
		return &process{stdout: stdout, stderr: messages, state: state}, errors.Join(err, outErr, errErr)
	}, nil
}

// takeServer gives nil for a command that must start cold.
func (c command) takeServer(ctx context.Context) (s *server) {
	pool.Lock()
	cold := c.cold || pool.unfit[c.path]
	if idle := pool.idle[c.path]; !cold && len(idle) > 0 {
		s, pool.idle[c.path] = idle[len(idle)-1], idle[:len(idle)-1]
	}
	pool.Unlock()
	if cold || s != nil {
		return s
	}
	limited, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	if s = newServer(limited, c.path); s == nil && ctx.Err() == nil {
		c.giveUp()
	}
	return s
}

func (c command) giveUp() {
	pool.Lock()
	defer pool.Unlock()
	pool.unfit[c.path] = true
}

func (c command) putServer(s *server) {
	pool.Lock()
	defer pool.Unlock()
	pool.idle[c.path] = append(pool.idle[c.path], s)
}

// oneHeap has glibc's malloc take a few huge pages and keep them, which saves a fork most of its page faults.
const oneHeap = "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216:glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=1073741824"

// newServer gives nil for a tool that cannot be held.
func newServer(ctx context.Context, path string) *server {
	s := &server{requests: make(chan struct{}), forks: make(chan int)}
	for _, file := range []**os.File{&s.stdin, &s.stdout, &s.stderr, &s.args} {
		fd, err := unix.MemfdCreate("wavefuzz", unix.MFD_CLOEXEC)
		if err != nil {
			s.close()
			return nil
		}
		*file = os.NewFile(uintptr(fd), "memfd")
	}
	cmd := prepared(path, "@"+responseFile)
	cmd.Env = append([]string{oneHeap}, cmd.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = s.stdin, s.stdout, s.stderr, []*os.File{s.args}
	held := make(chan bool)
	go func() {
		runtime.LockOSThread() // ptrace answers to one thread, and the tool ends with it
		t, err := holdBefore(ctx, cmd, responseFile)
		if err == nil {
			defer t.kill()
			err = unix.Prlimit(t.pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: maxOutput, Max: maxOutput}, nil)
		}
		held <- err == nil
		for range s.requests {
			s.forks <- t.fork()
		}
	}()
	if !<-held {
		s.close()
		return nil
	}
	return s
}

// special are the characters that a response file needs a backslash for.
var special = regexp.MustCompile(`[\s"'\\]`)

func (s *server) fork(c command) (pid int) {
	var args []byte
	for _, arg := range c.args {
		args = append(append(args, special.ReplaceAllString(arg, `\$0`)...), '\n')
	}
	if errors.Join(refill(s.args, args), refill(s.stdin, c.stdin), refill(s.stdout, nil), refill(s.stderr, nil)) != nil {
		return 0
	}
	s.requests <- struct{}{}
	return <-s.forks
}

func (s *server) close() {
	close(s.requests)
	for _, file := range []*os.File{s.stdin, s.stdout, s.stderr, s.args} {
		_ = file.Close()
	}
}

func refill(file *os.File, data []byte) error {
	_, writeErr := file.WriteAt(data, 0)
	_, seekErr := file.Seek(0, io.SeekStart)
	return errors.Join(writeErr, seekErr, file.Truncate(int64(len(data))))
}

func contents(file *os.File) ([]byte, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	data := make([]byte, size)
	_, err = file.ReadAt(data, 0)
	return data, err
}
