package passes

import (
	"iter"
	"slices"

	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// s_bitset1 and s_bitset0 change one bit of a register in place, with no mask to build first.
var bitset = Pass{
	Name:    "bitset",
	Change:  "LLVM PR 134155",
	Summary: "sets or clears one bit of a scalar with s_bitset",
	Family:  "bitset",
	MIR:     func(f *mir.Function) int { return rewriteEach(f, foldBitset) },
	stage:   Config.afterSelection,
}

// bitChange is "value | 1<<index" or "value & ~(1<<index)".
type bitChange struct {
	logic        *mir.Instr
	mask         []*mir.Instr // what builds the mask, ending with the shift
	value, index mir.Operand
	bits         int
	set          bool
}

func foldBitset(mi *mir.Instr) bool {
	for c := range bitChanges(mi) {
		// s_bitset does not write SCC.
		if c.shiftsOne() && c.isScalar() && c.maskDies() && !mi.SCCLiveAfter() {
			c.rewrite()
			return true
		}
	}
	return false
}

// bitLogic has the instructions that can apply a mask.
var bitLogic = map[string]struct {
	bits                   int
	set, commutes, negated bool // negated: the mask comes through a not
}{
	"S_OR_B32":    {bits: 32, set: true, commutes: true},
	"S_OR_B64":    {bits: 64, set: true, commutes: true},
	"S_ANDN2_B32": {bits: 32},
	"S_ANDN2_B64": {bits: 64},
	"S_AND_B32":   {bits: 32, commutes: true, negated: true},
	"S_AND_B64":   {bits: 64, commutes: true, negated: true},
}

// bitChanges yields each way to read an instruction as logic with a shifted mask.
func bitChanges(mi *mir.Instr) iter.Seq[bitChange] {
	return func(yield func(bitChange) bool) {
		logic, ok := bitLogic[mi.Opcode]
		for side := 1; ok && side >= 0; side-- {
			c := bitChange{logic: mi, value: mi.Arg(1 - side), bits: logic.bits, set: logic.set}
			def := c.follow(mi.Arg(side))
			if logic.negated {
				def = c.follow(negated(def, c.bits))
			}
			if def.Is(sized("S_LSHL", c.bits)) {
				c.index = def.Arg(1)
				ok = yield(c)
			}
			ok = ok && logic.commutes
		}
	}
}

// follow is what defines a part of the mask, seen through copies. It records the steps.
func (c *bitChange) follow(o mir.Operand) *mir.Instr {
	for def := o.Def(); def != nil && len(c.mask) < maxDepth; def = def.Arg(0).Def() {
		if c.mask = append(c.mask, def); !def.Is("COPY") {
			return def
		}
	}
	return nil
}

// negated is the x of "~x", or an empty operand.
func negated(mi *mir.Instr, bits int) mir.Operand {
	switch xor := mi.Is(sized("S_XOR", bits)); {
	case mi.Is(sized("S_NOT", bits)), xor && isConstant(mi.Arg(1), -1):
		return mi.Arg(0)
	case xor && isConstant(mi.Arg(0), -1):
		return mi.Arg(1)
	}
	return mir.Operand{}
}

func (c bitChange) shiftsOne() bool { return isConstant(c.mask[len(c.mask)-1].Arg(0), 1) }

// isScalar reports whether s_bitset takes the operands. The value is tied to the result, so it
// must be a register.
func (c bitChange) isScalar() bool {
	_, immediate := c.index.Imm()
	return c.value.Reg.IsScalar() && (immediate || c.index.Reg.IsScalar())
}

// maskDies reports whether the mask goes away with the logic. Otherwise nothing is saved, and the
// tied operand may cost a move.
func (c bitChange) maskDies() bool {
	return !slices.ContainsFunc(c.mask, func(mi *mir.Instr) bool {
		return mi.Dst() == nil || mi.Dst().NumUses() != 1 || setsLiveSCC(mi)
	})
}

func (c bitChange) rewrite() {
	opcode := "S_BITSET0"
	if c.set {
		opcode = "S_BITSET1"
	}
	mir.Before(c.logic).Build(c.logic.Dst(), sized(opcode, c.bits), c.index, c.value.Tied())
	erase(c.logic)
}
