package amdgcn

import (
	"slices"
	"strings"
)

// opcode is a row of the instruction tables.
type opcode struct {
	// names has the spellings of every generation, separated by spaces.
	names string
	// shape has a letter for each operand in the text. Destinations come first:
	//
	//	V W H   32, 64 and 16 bits of vector register
	//	S D     32 and 64 bits of scalar register
	//	M       a lane mask
	//
	// then sources:
	//
	//	i h p   32 bits, 16 bits, and a pair of halves
	//	f e     32 and 16 bits that take the float modifiers
	//	x d     a half and a double, which take them too
	//	y z g   a pair of halves, of bfloats, and of singles
	//	q l     64 bits, for which a literal is zero- or sign-extended
	//	w       a pair of dwords, of which op_sel picks one; a constant is the first
	//	m       a lane mask
	//	k u     a 16-bit immediate, sign- or zero-extended
	//	t       a label
	//
	// then what the text leaves out:
	//
	//	= c v   the destination, SCC or VCC is the next source
	//	! ?     SCC says whether the result is not zero, or is the operation's to set
	shape string

	// A row has scalar, lanes or run.
	scalar  func(a, b, c uint64) (d uint64, scc bool)
	lanes   func(*alu)
	clamped func(*alu) // lanes, under the clamp modifier
	run     func(*Machine, *inst)

	// decode replaces the reading of operands by shape.
	decode func(d *decoder, in *inst, args string)
	access access
	float  *floatOp
	direct func(*alu) // a faster loop for a float operation
	traits trait
	doubts reading // those that change what it does
}

// isVector reports whether it is an operation of the vector ALU on each lane.
func (op *opcode) isVector() bool { return op.lanes != nil && op.shape[0] != 'S' && op.shape[0] < 'a' }

type trait uint32

const (
	zeroesHigh   trait = 1 << iota // up to gfx9, the 16-bit result clears the other half
	writesHigh                     // the result goes to the upper half
	mixesFormats                   // op_sel_hi says which sources have 16 bits
	writesExec                     // a compare that also sets exec
	indexesSrc                     // m0 is added to the source's register number
	indexesDst                     // or to the destination's
	takesTable                     // the bitop3 modifier
	takesSigns                     // neg_lo says which sources are signed
	readsOneLane
	writesOneLane
	movesAccumulator
	yields   // other waves may run before the next instruction
	branches // to the instruction that imm names
	leaves   // the next instruction in the text does not follow it
	waitsForALU
	waitsForMemory
	usesLocalQueue // it is counted among the accesses to the LDS
)

// spelling is one name of an opcode.
type spelling struct {
	*opcode
	name    string
	unit    unit
	encoded [len(encodingSuffixes)]string // the name with each suffix
}

func newSpelling(op *opcode, name string) *spelling {
	s := &spelling{opcode: op, name: name, unit: unitOf(op, name)}
	for enc, suffix := range encodingSuffixes {
		s.encoded[enc] = name + suffix
	}
	return s
}

var spellings = map[string]*spelling{}

// respelled has the names that meant something else before gfx9.
var respelled = map[string]string{
	"v_add_i32": "v_add_co_u32", "v_sub_i32": "v_sub_co_u32", "v_subrev_i32": "v_subrev_co_u32",
	"v_add_u32": "v_add_co_u32", "v_sub_u32": "v_sub_co_u32", "v_subrev_u32": "v_subrev_co_u32",
	"v_mad_u16": "v_mad_legacy_u16", "v_mad_i16": "v_mad_legacy_i16",
	"v_mad_f16": "v_mad_legacy_f16", "v_fma_f16": "v_fma_legacy_f16", "v_div_fixup_f16": "v_div_fixup_legacy_f16",
}

var earlySpellings = map[string]*spelling{}

func init() {
	rows := slices.Concat(scalarOps, scalarLogicOps(), scalarCompareOps(), controlOps, waitOps,
		vectorOps, wideOps, halfOps, packedOps, compareOps(), floatOps(), floatCompareOps(), modeOps, laneOps,
		shuffleOps, barrierOps, gfx125Ops, memoryOps(), atomicOps())
	for i := range rows {
		for name := range strings.FieldsSeq(rows[i].names) {
			if spellings[name] != nil {
				panic("amdgcn: two rows for " + name)
			}
			spellings[name] = newSpelling(&rows[i], name)
		}
	}
	for name, loop := range directLoops {
		spellings[name].direct = loop
	}
	for name, today := range respelled {
		earlySpellings[name] = newSpelling(spellings[today].opcode, name)
	}
}

// encoding is a suffix that changes what an instruction does.
type encoding uint8

const (
	plainEncoding encoding = iota
	sdwaEncoding
	dppEncoding
)

var encodingSuffixes = [...]string{"", "_sdwa", "_dpp"}

// lookupOpcode finds a mnemonic's row, or gives nil.
func lookupOpcode(mnemonic string, major int) (op *spelling, enc encoding) {
	for _, e := range [...]encoding{sdwaEncoding, dppEncoding} {
		if base, ok := strings.CutSuffix(mnemonic, encodingSuffixes[e]); ok {
			mnemonic, enc = base, e
		}
	}
	mnemonic = strings.TrimSuffix(strings.TrimSuffix(mnemonic, "_e32"), "_e64")
	if major < 9 && earlySpellings[mnemonic] != nil {
		return earlySpellings[mnemonic], enc
	}
	return spellings[mnemonic], enc
}
