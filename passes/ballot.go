package passes

import (
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// A ballot must read 0 for inactive lanes. A lane mask promises nothing about them: it may have
// been made under a wider exec, or by a scalar instruction that sets every bit.
var ballot = Pass{
	Name:    "ballot",
	Change:  "LLVM PR 109986",
	Summary: "makes a ballot read 0 for inactive lanes",
	Family:  "ballot",
	MIR:     func(f *mir.Function) int { return rewriteEach(f, lowerBallot) },
	stage: func(c Config) (string, error) {
		if !c.GlobalISel {
			return "", errors.New("needs GlobalISel")
		}
		return c.after("amdgpu-regbank-combiner")
	},
}

func lowerBallot(mi *mir.Instr) bool {
	if !isBallot(mi) {
		return false
	}
	switch input := ballotInput(mi); {
	case input.Is("G_CONSTANT"):
		k, _ := input.Arg(0).Imm()
		foldBallot(mi, k&1 != 0)
	case !input.Is("G_ICMP", "G_FCMP"):
		maskBallot(mi)
	case input.Dst().Bits() == 1 && sameExec(input, mi):
		return false // A vector compare writes 0 for inactive lanes.
	default:
		sinkCompare(input, mi)
	}
	return true
}

// isBallot leaves out a ballot narrower than the wave, which llc refuses.
func isBallot(mi *mir.Instr) bool {
	return mi.Is("G_INTRINSIC", "G_INTRINSIC_CONVERGENT") && mi.Arg(0).Text == "intrinsic(@llvm.amdgcn.ballot)" &&
		mi.Arg(1).Reg != nil && mi.Dst().Bits() >= mi.Block.Func.Wave
}

// ballotInput defines the value whose lowest bit the ballot collects.
func ballotInput(mi *mir.Instr) *mir.Instr {
	input := source(mi.Arg(1)).Def()
	if input.Is("G_TRUNC", "G_AMDGPU_COPY_VCC_SCC") {
		return source(input.Arg(0)).Def()
	}
	return input
}

// sameExec reports whether the same lanes are sure to run an instruction and a later one.
func sameExec(first, second *mir.Instr) bool {
	for mi := first; mi != nil; mi = mi.Next {
		if mi == second {
			return true
		}
		// Before selection, the likes of end.cf and kill are still intrinsics.
		if mi.Writes("$exec") || mi.Writes("$exec_lo") || strings.HasSuffix(mi.Opcode, "_W_SIDE_EFFECTS") {
			break
		}
	}
	return false
}

func foldBallot(mi *mir.Instr, set bool) {
	b := mir.Before(mi)
	if set {
		replaceBallot(mi, exec(b))
		return
	}
	buildConstant(b, mi.Dst(), 0)
	erase(mi)
}

// sinkCompare repeats a compare right at the ballot, on the vector unit.
func sinkCompare(cmp, mi *mir.Instr) {
	b := mir.Before(mi)
	inVGPR := func(o mir.Operand) mir.Operand {
		if !o.Reg.IsScalar() {
			return o
		}
		return b.Build(b.NewReg("vgpr", o.Reg.Type), "COPY", o)
	}
	old := mi.Arg(1)
	mi.SetArg(1, b.Build(b.NewReg("vcc", b.Int(1)), cmp.Opcode, cmp.Arg(0), inVGPR(cmp.Arg(1)), inVGPR(cmp.Arg(2))))
	eraseIfDead(old.Def())
}

// maskBallot selects the ballot by hand. A G_AND around it would meet the AND that llc 22 adds, and
// si-lower-control-flow miscompiles "(x & exec) & exec".
func maskBallot(mi *mir.Instr) {
	b := mir.Before(mi)
	mask := b.Build(laneMask(b, 1), "COPY", mi.Arg(1))
	active := b.Build(laneMask(b, b.Wave), sized("S_AND", b.Wave), mask, exec(b), mir.Clobber(b.Reg(mir.SCC)))
	replaceBallot(mi, active)
}

// laneMask makes a register of the class that llc selects lane masks into. An s1 counts as a boolean.
func laneMask(b mir.Builder, bits int) *mir.Reg {
	class := "sreg_64_xexec"
	if b.Wave == 32 {
		class = "sreg_32_xm0_xexec"
	}
	return b.NewReg(class, b.Int(bits))
}

func exec(b mir.Builder) mir.Operand {
	if b.Wave == 32 {
		return mir.Use(b.Reg("$exec_lo"))
	}
	return mir.Use(b.Reg("$exec"))
}

// replaceBallot gives a ballot its lanes. One that is wider than the wave has zeros above them.
func replaceBallot(mi *mir.Instr, lanes mir.Operand) {
	if b := mir.Before(mi); mi.Dst().Bits() == b.Wave {
		b.Build(mi.Dst(), "COPY", lanes)
	} else {
		b.Build(mi.Dst(), "G_MERGE_VALUES", b.Build(sgpr(b, 32), "COPY", lanes), buildConstant(b, sgpr(b, 32), 0))
	}
	erase(mi)
}
