package passes

import (
	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// A uniform boolean lives in 32 bits, and register bank selection wraps it in a trunc to s1.
// Extending that s1 is a select on the wide value, and often the wide value itself.
var s1ext = Pass{
	Name:    "s1ext",
	Change:  "LLVM PR 68858",
	Summary: "turns extensions of scalar booleans into selects, and folds those",
	Family:  "uaddo",
	MIR:     func(f *mir.Function) int { return rewriteEach(f, expandS1Ext) + rewriteEach(f, combineBool) },
	stage: func(c Config) (string, error) {
		if !c.GlobalISel {
			return "", errors.New("needs GlobalISel")
		}
		if name, err := c.after("amdgpu-reg-bank-legalize"); err == nil {
			return "", errors.Newf("this pipeline's %s already turns extensions of scalar booleans into selects", name)
		}
		return c.after("regbankselect", "amdgpu-regbankselect")
	},
}

func expandS1Ext(mi *mir.Instr) bool {
	wide, ok := matchS1Ext(mi)
	if !ok {
		return false
	}
	set := int64(1)
	if mi.Is("G_SEXT") {
		set = -1
	}
	selectInstead(mi, condition(mir.Before(mi), wide), set)
	return true
}

// matchS1Ext finds the scalar whose lowest bit the instruction extends.
func matchS1Ext(mi *mir.Instr) (wide mir.Operand, ok bool) {
	bit := mi.Arg(0).Reg
	// An s1 in one of the SGPR classes, unlike one in the bank, is a lane mask.
	if !mi.Is("G_ZEXT", "G_SEXT", "G_ANYEXT") || bit.Bits() != 1 || bit.Class != "sgpr" {
		return wide, false
	}
	trunc := source(mi.Arg(0)).Def()
	if !trunc.Is("G_TRUNC") {
		return wide, false
	}
	wide = trunc.Arg(0)
	return wide, isScalarInt(wide.Reg) && isScalarInt(mi.Dst())
}

func isScalarInt(r *mir.Reg) bool {
	return r.IsScalar() && (r.Bits() == 16 || r.Bits() == 32 || r.Bits() == 64)
}

// condition is the lowest bit of x as an s32. A scalar select tests all 32 bits.
func condition(b mir.Builder, x mir.Operand) mir.Operand {
	switch x.Reg.Bits() {
	case 16:
		x = b.Build(sgpr(b, 32), "G_ANYEXT", x)
	case 64:
		x = b.Build(sgpr(b, 32), "G_TRUNC", x)
	}
	if fitsIn(x, 1) {
		return x
	}
	return b.Build(sgpr(b, 32), "G_AND", x, buildConstant(b, sgpr(b, 32), 1))
}

// selectInstead replaces an instruction with "cond ? set : 0".
func selectInstead(mi *mir.Instr, cond mir.Operand, set int64) {
	b, bits := mir.Before(mi), max(mi.Dst().Bits(), 32)
	args := []mir.Operand{cond, buildConstant(b, sgpr(b, bits), set), buildConstant(b, sgpr(b, bits), 0)}
	if bits == mi.Dst().Bits() {
		b.Build(mi.Dst(), "G_SELECT", args...)
	} else {
		b.Build(mi.Dst(), "G_TRUNC", b.Build(sgpr(b, bits), "G_SELECT", args...))
	}
	erase(mi)
}

func combineBool(mi *mir.Instr) bool {
	switch x := mi.Arg(0); {
	case isBoolSelect(mi, 1, 0) && fitsIn(x, 1):
		replace(mi, x)
	case isBoolSelect(mi, 0, 1) && fitsIn(x, 1):
		b := mir.Before(mi)
		b.Build(mi.Dst(), "G_XOR", x, buildConstant(b, sgpr(b, 32), 1))
		erase(mi)
	case isTruncZExt(mi) && fitsIn(x.Def().Arg(0), x.Reg.Bits()):
		replace(mi, x.Def().Arg(0))
	default:
		return false
	}
	return true
}

// isBoolSelect matches a scalar "c ? ifSet : ifClear" of the same type as c.
func isBoolSelect(mi *mir.Instr, ifSet, ifClear int64) bool {
	return mi.Is("G_SELECT") && mi.Dst().Bits() == 32 && sameScalarInt(mi.Dst(), mi.Arg(0).Reg) &&
		isConstant(mi.Arg(1), ifSet) && isConstant(mi.Arg(2), ifClear)
}

// isTruncZExt matches a zext back to the type that its operand was truncated from.
func isTruncZExt(mi *mir.Instr) bool {
	trunc := mi.Arg(0).Def()
	return mi.Is("G_ZEXT") && trunc.Is("G_TRUNC") && sameScalarInt(mi.Dst(), trunc.Arg(0).Reg)
}

func sameScalarInt(a, b *mir.Reg) bool {
	return isScalarInt(a) && isScalarInt(b) && a.Bits() == b.Bits()
}

// replace gives the users of an instruction another value of the same width.
func replace(mi *mir.Instr, with mir.Operand) {
	if mi.Dst().Class == with.Reg.Class && mi.Dst().Type == with.Reg.Type {
		mi.Dst().ReplaceWith(with.Reg)
	} else {
		mir.Before(mi).Build(mi.Dst(), "COPY", with)
	}
	erase(mi)
}

// fitsIn reports whether all but so many low bits of a scalar are known to be 0.
func fitsIn(x mir.Operand, bits int) bool { return maybeSet(x, maxDepth)>>bits == 0 }

// maybeSet is the known-bits analysis: it has a 0 for each bit of a scalar that is known to be 0.
func maybeSet(x mir.Operand, depth int) uint64 {
	def, all := x.Def(), ^uint64(0)
	if def == nil || depth == 0 || x.Reg.Bits() <= 0 || x.Reg.Bits() > 64 {
		return all
	}
	all >>= 64 - x.Reg.Bits()
	arg := func(i int) uint64 { return maybeSet(def.Arg(i), depth-1) & all }
	switch def.Opcode {
	case "G_CONSTANT":
		if k, ok := def.Arg(0).Imm(); ok {
			return uint64(k) & all
		}
	case "G_ICMP", "G_FCMP":
		return 1
	case "G_UADDO", "G_USUBO", "G_UADDE", "G_USUBE":
		if x.Reg != def.Dst() {
			return 1
		}
	case "COPY", "G_TRUNC", "G_ZEXT":
		return arg(0)
	case "G_AND":
		return arg(0) & arg(1)
	case "G_OR", "G_XOR":
		return arg(0) | arg(1)
	case "G_SELECT":
		return arg(1) | arg(2)
	case "G_LSHR":
		if n, ok := constant(def.Arg(1)); ok && n >= 0 && n < int64(x.Reg.Bits()) {
			return arg(0) >> n
		}
	}
	return all
}
