package passes_test

import (
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
	"github.com/wavefuzz/wavefuzz/passes"
)

// The mask is "s_cselect K, 0". Only lanes from FIRST up run the readfirstlane.
const firstOfMask = `
define void @k(ptr addrspace(1) %out, i32 inreg %a) {
entry:
  %id = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %runs = icmp uge i32 %id, FIRST
  br i1 %runs, label %then, label %done
then:
  %c = icmp sgt i32 %a, 0
  %mask = select i1 %c, i32 K, i32 0
  %mine = call i1 @llvm.amdgcn.inverse.ballot.i32(i32 %mask)
  %wide = zext i1 %mine to i32
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %wide)
  store i32 %first, ptr addrspace(1) %out
  br label %done
done:
  ret void
}`

func TestLowestBitIsNotEnoughWithLane0Off(t *testing.T) {
	ours, proposed := named(t, "readfirstlane"), passes.ProposedReadFirstLane.Pass
	for _, test := range []struct {
		pass     passes.Pass
		k, first string
		folds    bool
		want     oracle.Verdict
	}{
		{proposed, "5", "0", true, oracle.Match},
		{proposed, "5", "1", true, oracle.WrongValue},
		{proposed, "5", "2", true, oracle.Match},
		{ours, "5", "1", false, oracle.Match},
		{ours, "-1", "1", true, oracle.Match},
	} {
		source := []byte(strings.NewReplacer("FIRST", test.first, "K", test.k).Replace(firstOfMask))
		assembly, fired := compile(t, test.pass, setup{LLVM: 22, Wave: 32, Opt: 2}, source)
		f := must[*ir.Func](t)(ir.ParseFunc(source))
		program := must[oracle.Program](t)(oracle.Load([]byte(assembly), oracle.Target{Target: amdgcn.Target{CPU: "gfx1030", Wave: 32}}).Program("k"))
		got := new(oracle.Oracle).Judge(f, 32, inputs.Launches(f, 32, 0), program)[0]
		if got.Verdict != test.want || (fired["k"] > 0) != test.folds {
			t.Errorf("K=%s, from lane %s: %s %s after %d rewrites, want %s", test.k, test.first, got.Verdict, got.Reason, fired["k"], test.want)
		}
	}
}
