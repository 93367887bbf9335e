package passes

import (
	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// SelectionDAG extends a uniform boolean on the vector unit, and reading it back costs a trip
// through a VGPR. The answer is in the lane mask already.
var readFirstLane = Pass{
	Name:    "readfirstlane",
	Change:  "LLVM PR 70188",
	Summary: "reads an extended uniform boolean from its lane mask, not through a VGPR",
	Family:  "readfirstlane",
	MIR:     func(f *mir.Function) int { return rewriteEach(f, foldReadFirstLane) },
	stage: func(c Config) (string, error) {
		if c.GlobalISel {
			return "", errors.New("needs SelectionDAG")
		}
		return c.afterSelection()
	},
}

// boolRead is a v_readfirstlane of "v_cndmask 0, ±1, mask", where mask is "s_cselect lanes, 0".
type boolRead struct {
	read, cndmask *mir.Instr
	mask          mir.Operand
	lanes         int64
	signed        bool
}

func foldReadFirstLane(mi *mir.Instr) bool {
	m, ok := matchBoolRead(mi, laneValue(mi.Arg(0)))
	if !ok || !m.lanesAgree() || !m.maskIsCurrent() || mi.SCCLiveAfter() {
		return false
	}
	m.rewrite()
	return true
}

// laneValue follows a 32-bit operand back through copies, and through a pair by the half it reads.
func laneValue(o mir.Operand) mir.Operand {
	for range maxDepth {
		o = source(o)
		pair := source(mir.Use(o.Reg)).Def()
		if !pair.Is("REG_SEQUENCE") {
			break
		}
		switch half := "%subreg." + o.Sub; {
		case pair.Arg(5).Text != "":
			return o
		case pair.Arg(1).Text == half:
			o = pair.Arg(0)
		case pair.Arg(3).Text == half:
			o = pair.Arg(2)
		}
	}
	return o
}

// matchBoolRead matches an instruction that reads the given value.
func matchBoolRead(read *mir.Instr, value mir.Operand) (m boolRead, ok bool) {
	// Each source of a v_cndmask follows its modifiers, which could negate it.
	cndmask := value.Def()
	if !read.Is("V_READFIRSTLANE_B32") || !cndmask.Is("V_CNDMASK_B32_e64") ||
		!isConstant(cndmask.Arg(0), 0) || !isConstant(cndmask.Arg(1), 0) || !isConstant(cndmask.Arg(2), 0) {
		return m, false
	}
	m = boolRead{read: read, cndmask: cndmask, mask: source(cndmask.Arg(4)), signed: isConstant(cndmask.Arg(3), -1)}
	cselect := m.mask.Def()
	if !m.signed && !isConstant(cndmask.Arg(3), 1) ||
		!cselect.Is(sized("S_CSELECT", read.Block.Func.Wave)) || !isConstant(cselect.Arg(1), 0) {
		return m, false
	}
	m.lanes, ok = constant(cselect.Arg(0))
	return m, ok
}

// lanesAgree reports whether bit 0 of the mask speaks for every lane. That it is set is not enough:
// the first active lane may be any, and with "s_cselect 1, 0" only lane 0 reads a 1.
func (m boolRead) lanesAgree() bool {
	return m.lanes == -1 || m.read.Block.Func.Wave == 32 && int32(m.lanes) == -1
}

// maskIsCurrent reports whether the mask still is what the lane saw. A lane that leaves a loop
// early keeps its VGPR, while the others go on and change the mask.
func (m boolRead) maskIsCurrent() bool {
	return m.cndmask.Block == m.read.Block || !m.cndmask.Block.InLoop()
}

func (m boolRead) rewrite() {
	const lowestBit = 1 << 16 // the field's width is in the upper half, its offset in the lower
	b, opcode := mir.Before(m.read), "S_BFE_U"
	if m.signed {
		opcode = "S_BFE_I"
	}
	args := []mir.Operand{m.mask, mir.Imm(lowestBit), mir.Clobber(b.Reg(mir.SCC))}
	if b.Wave == 32 {
		b.Build(m.read.Dst(), opcode+"32", args...)
	} else {
		// Not from the mask's low half: llc 16 loses track of a branch's mask that is read in parts.
		wide := b.Build(b.NewReg("sreg_64", ""), opcode+"64", args...)
		wide.Sub = "sub0"
		b.Build(m.read.Dst(), "COPY", wide)
	}
	erase(m.read)
}
