package ir_test

import (
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
)

func TestACalleeThatCrossesLanesIsConvergent(t *testing.T) {
	for body, want := range map[string]int{"call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)": 3, "add i32 %x, 1": 0} {
		f, err := ir.ParseFunc([]byte("define i32 @k(i32 %x, i1 %c) {\n%p = select i1 %c, ptr @f, ptr @f\n%r = call i32 %p(i32 %x)\nret i32 %r\n}\n" +
			"define i32 @f(i32 %x) {\n%r = " + body + "\nret i32 %r\n}\n"))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Count(f.String(), "convergent"); got != want {
			t.Errorf("%d marks, want %d, on both functions and the call:\n%s", got, want, f)
		}
	}
}
