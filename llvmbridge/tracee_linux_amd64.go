package llvmbridge

import (
	"context"
	"debug/elf"
	"os"
	"os/exec"
	"strconv"

	"github.com/cockroachdb/errors"
	"golang.org/x/sys/unix"
)

// tracee is a process that ptrace holds between system calls. All its methods need the thread that started it.
type tracee struct {
	pid int
	// resume are the registers with which it makes the call that it was held at.
	resume unix.PtraceRegs
}

var errNotHeld = errors.New("the process ended, or became another program")

// holdBefore starts a program, and holds it before its first system call that names a path.
func holdBefore(ctx context.Context, cmd *exec.Cmd, path string) (_ *tracee, err error) {
	binary, err := elf.Open(cmd.Path) // a script is not even started
	if err != nil {
		return nil, err
	}
	cmd.SysProcAttr.Ptrace = true
	if err := errors.Join(binary.Close(), cmd.Start()); err != nil {
		return nil, err
	}
	t := &tracee{pid: cmd.Process.Pid}
	defer context.AfterFunc(ctx, func() { _ = cmd.Process.Kill() })()
	defer func() {
		if err != nil {
			t.kill()
		}
	}()
	if _, err := t.wait(); err != nil {
		return nil, err
	}
	if err := unix.PtraceSetOptions(t.pid, unix.PTRACE_O_TRACESYSGOOD|unix.PTRACE_O_EXITKILL); err != nil {
		return nil, err
	}
	for !t.hasString(t.resume.Rdi, path) && !t.hasString(t.resume.Rsi, path) {
		if t.resume, err = t.step(); err != nil {
			return nil, err
		}
	}
	if threads, _ := os.ReadDir("/proc/" + strconv.Itoa(t.pid) + "/task"); len(threads) != 1 {
		return nil, errors.New("a fork would lack its other threads")
	}
	const syscallBytes = 2
	t.resume.Rip, t.resume.Rax, t.resume.Orig_rax = t.resume.Rip-syscallBytes, t.resume.Orig_rax, ^uint64(0)
	_, err = t.step()
	return t, err
}

func (t *tracee) hasString(address uint64, s string) bool {
	found := make([]byte, len(s)+1)
	_, err := unix.PtracePeekData(t.pid, uintptr(address), found)
	return err == nil && string(found) == s+"\x00"
}

// wait gives the signal of the next stop.
func (t *tracee) wait() (unix.Signal, error) {
	var status unix.WaitStatus
	for {
		if _, err := unix.Wait4(t.pid, &status, unix.WALL, nil); errors.Is(err, unix.EINTR) {
			continue
		} else if err != nil || !status.Stopped() {
			t.pid = 0 // the id is free for another process
			return 0, errNotHeld
		}
		return status.StopSignal(), nil
	}
}

// step runs to the next entry to a system call, or exit from one.
func (t *tracee) step() (regs unix.PtraceRegs, err error) {
	if err := unix.PtraceSyscall(t.pid, 0); err != nil {
		return regs, err
	}
	const atSyscall = unix.SIGTRAP | 0x80
	if signal, _ := t.wait(); signal != atSyscall {
		return regs, errNotHeld
	}
	err = unix.PtraceGetRegs(t.pid, &regs)
	return regs, err
}

// call has the process make a system call.
func (t *tracee) call(number, a, b uint64) (result int, err error) {
	regs := t.resume
	regs.Rax, regs.Rdi, regs.Rsi = number, a, b
	err = unix.PtraceSetRegs(t.pid, &regs)
	for stop := 0; stop < 2 && err == nil; stop++ {
		regs, err = t.step()
	}
	if result = int(regs.Rax); err == nil && result < 0 {
		err = unix.Errno(-result)
	}
	return result, err
}

// fork gives the id of a copy that runs on, or 0. The copy is our child, as if ownGroup had started it.
func (t *tracee) fork() (pid int) {
	pid, err := t.call(unix.SYS_CLONE, unix.CLONE_PARENT|unix.CLONE_PTRACE|uint64(unix.SIGCHLD), 0)
	if err != nil {
		return 0
	}
	fork := tracee{pid, t.resume}
	if _, err = fork.wait(); err == nil {
		_, err = fork.call(unix.SYS_PRCTL, unix.PR_SET_PDEATHSIG, uint64(unix.SIGKILL))
	}
	if err != nil || errors.Join(unix.Setpgid(pid, pid), unix.PtraceSetRegs(pid, &t.resume)) != nil || unix.PtraceDetach(pid) != nil {
		fork.kill()
	}
	return fork.pid
}

func (t *tracee) kill() {
	for t.pid != 0 {
		_ = unix.Kill(t.pid, unix.SIGKILL)
		_, _ = t.wait()
	}
}
