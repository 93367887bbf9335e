package passes

import (
	"strconv"

	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// rewriteEach offers rewrite every instruction that defines a virtual register, and counts those
// that it took.
func rewriteEach(f *mir.Function, rewrite func(*mir.Instr) bool) int {
	n := 0
	for mi := range f.Instrs() {
		if mi.Dst() != nil && rewrite(mi) {
			n++
		}
	}
	return n
}

// maxDepth bounds every walk along definitions, as LLVM bounds its own.
const maxDepth = 8

// source follows an operand back through copies of virtual registers.
func source(o mir.Operand) mir.Operand {
	for range maxDepth {
		def := o.Def()
		if !def.Is("COPY") || !def.Arg(0).Reg.IsVirtual() {
			break
		}
		o = def.Arg(0)
	}
	return o
}

// constant is the value of an immediate, or of a register that one was moved into.
func constant(o mir.Operand) (int64, bool) {
	if def := source(o).Def(); def.Is("G_CONSTANT", "S_MOV_B32", "S_MOV_B64", "S_MOV_B64_IMM_PSEUDO", "V_MOV_B32_e32") {
		o = def.Arg(0)
	}
	return o.Imm()
}

func isConstant(o mir.Operand, want int64) bool {
	k, ok := constant(o)
	return ok && k == want
}

// sized is the opcode for a width, such as S_OR_B64.
func sized(opcode string, bits int) string {
	if bits == 64 {
		return opcode + "_B64"
	}
	return opcode + "_B32"
}

func setsLiveSCC(mi *mir.Instr) bool { return mi.Writes(mir.SCC) && mi.SCCLiveAfter() }

// erase removes an instruction, and then whatever fed only that.
func erase(mi *mir.Instr) {
	mi.Erase()
	for _, o := range mi.Args {
		eraseIfDead(o.Reg.Def())
	}
}

// eraseIfDead knows the instructions that the passes look through. llc removes any others.
func eraseIfDead(mi *mir.Instr) {
	pure := mi.Is("COPY", "REG_SEQUENCE", "G_CONSTANT", "G_TRUNC", "G_ICMP", "G_FCMP",
		"S_MOV_B32", "S_MOV_B64", "S_MOV_B64_IMM_PSEUDO", "V_MOV_B32_e32", "V_CNDMASK_B32_e64",
		"S_LSHL_B32", "S_LSHL_B64", "S_NOT_B32", "S_NOT_B64", "S_XOR_B32", "S_XOR_B64")
	if pure && mi.Dst() != nil && mi.Dst().NumUses() == 0 && !setsLiveSCC(mi) {
		erase(mi)
	}
}

// sgpr makes a register of GlobalISel's scalar bank.
func sgpr(b mir.Builder, bits int) *mir.Reg { return b.NewReg("sgpr", b.Int(bits)) }

// buildConstant adds "dst = G_CONSTANT n".
func buildConstant(b mir.Builder, dst *mir.Reg, n int64) mir.Operand {
	return b.Build(dst, "G_CONSTANT", mir.Operand{Text: "i" + strconv.Itoa(dst.Bits()) + " " + mir.Imm(n).Text})
}
