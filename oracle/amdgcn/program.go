package amdgcn

import (
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Program is one decoded function. It never changes, so machines may share it.
type Program struct {
	module *Module
	desc   descriptor
	wave   int
	body   string // up to the last instruction
	code   []inst
	length int
	entry  int
	// callees is the text of the functions whose code follows its own, and data the constants
	// and the variables that any of them names.
	callees string
	data    [2][]byte

	vgprs, agprs    int // how many it can reach
	spaces          [numSpaces]bool
	hasAtomics      bool
	doubts          reading // all that its instructions have
	readings        []reading
	setsFlatScratch bool
	namesLocal      bool          // it makes flat addresses of the LDS
	declared        bool          // as a function, which a fragment is not
	breach          *ir.HaltError // of a rule that the text alone shows
	hasBarrier      bool
	// calleeBreaches has such a breach by a callee's start. It counts only on a call, since code may just take the address.
	calleeBreaches map[int]*ir.HaltError
}

// inst is a decoded instruction, or half of a dual issue.
type inst struct {
	run  func(*Machine, *inst)
	op   *spelling
	text string // empty for one that the decoder added

	// dst2 is a carry, SCC or exec.
	dst, dst2 operand
	src       [4]operand
	hash      uint64 // of all the operands

	lanes   func(*alu)
	dpp     *dpp
	imm     int32   // a branch target, an address offset, a truth table or selection bits
	offset1 int32   // the second offset of a paired LDS access
	omod    float32 // the output modifier's factor, or 0
	// For the lower and the upper element of a packed float operation, a bit for each source: it is
	// negated, or it is the upper dword of its pair.
	negates, picks [2]uint8
	nsrc           uint8
	enc            encoding
	unit           unit
	uses           modifierSet
	indexed        uint8 // bits 0 to 2 for the sources that m0 moves, and indexedDst
}

func (in *inst) sources() []operand { return in.src[:in.nsrc] }

func (in *inst) addSource(o operand) {
	in.src[in.nsrc] = o
	in.nsrc++
}

// name is the mnemonic without a suffix that changes nothing.
func (in *inst) name() string { return in.op.encoded[in.enc] }

// Len is the number of instructions, with those of callees. A dual issue is one.
func (p *Program) Len() int { return p.length }

// Opcodes yields the opcode of each instruction, in the order of the text.
func (p *Program) Opcodes(yield func(string) bool) {
	for i := range p.code {
		if in := &p.code[i]; in.text != "" && !yield(in.name()) {
			return
		}
	}
}

// Metadata is the fields of the kernel descriptor, if there is one, and the data that the code names.
func (p *Program) Metadata() string { return p.desc.text + string(p.data[0]) + string(p.data[1]) }

// Registers are those that the descriptor declares.
func (p *Program) Registers() (scalar, vector int) {
	return p.desc.or(fieldSGPRs, 0), p.desc.or(fieldVGPRs, 0)
}

// Wave is the number of lanes in a wave.
func (p *Program) Wave() int { return p.wave }

// HasHiddenSizes reports whether the hidden arguments are those of HSA's code object version 5.
func (p *Program) HasHiddenSizes() bool { return p.module.system == hsa && p.module.codeObject >= 5 }

// BeyondArguments is the one rule that code breaks for want of the apertures.
const BeyondArguments = "a load beyond the arguments that the descriptor declares"

// LacksApertures reports whether the code has nowhere to find them. Before gfx9 they are in memory that
// the runtime passes, unless an attribute denies that. Mesa's layout of it is not simulated.
func (p *Program) LacksApertures(denied bool) bool {
	return p.module.cpu.Major < 9 && (denied || p.module.system == mesa)
}

// Text is the labels and instructions, without comments and directives.
func (p *Program) Text() string {
	var b strings.Builder
	for line, rest := "", p.body+p.callees; rest != ""; {
		switch line, rest = nextLine(rest); {
		case strings.HasSuffix(line, ":"):
			b.WriteString(line + "\n")
		case line != "" && line[0] != '.':
			b.WriteString("\t" + line + "\n")
		}
	}
	return b.String()
}
