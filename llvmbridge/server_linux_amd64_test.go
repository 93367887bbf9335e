package llvmbridge

import (
	"os/exec"
	"strings"
	"testing"
	"time"
)

func TestAForkDoesWhatAColdStartDoes(t *testing.T) {
	llc, err := exec.LookPath("llc-22")
	if err != nil {
		t.Skip(err)
	}
	const sum = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 7\n  ret i32 %y\n}\n"
	for _, c := range []struct{ flag, input, says string }{
		{"-O2", strings.Repeat("; padding\n", 1000) + sum, "v_add_u32"},
		{"-O0", sum, "v_add_u32"},
		{"-O2", "no IR", "expected top-level entity"},
		{`-mattr=+a "b\' c`, sum, `'+a "b\' c' is not a recognized feature`},
		{"-O2", "define i32 @f() {\n  %y = call i32 @llvm.amdgcn.mov.dpp8.i32(i32 0, i32 0)\n  ret i32 %y\n}\n", "-mcpu=gfx900 -O2\n"},
	} {
		var runs [2]*process
		for i := range runs {
			if runs[i], err = (command{llc, []string{"-mtriple=amdgcn", "-mcpu=gfx900", c.flag}, []byte(c.input), time.Minute, i == 0}).run(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		cold, fork := runs[0], runs[1]
		if string(fork.stdout) != string(cold.stdout) || fork.state.String() != cold.state.String() || firstLine(fork.stderr) != firstLine(cold.stderr) ||
			!strings.Contains(string(fork.stdout)+fork.stderr, c.says) {
			t.Errorf("%s: a fork gave %s\n%s%s\nand a cold start %s\n%s%s", c.flag, fork.state, fork.stdout, fork.stderr, cold.state, cold.stdout, cold.stderr)
		}
	}
	if pool.Lock(); len(pool.idle[llc]) == 0 {
		t.Error("llc was not held; does this system deny ptrace?")
	}
	pool.Unlock()
}
