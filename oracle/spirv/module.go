// Package spirv runs a binary SPIR-V module, in its OpenCL flavour, on a grid of work-groups.
// The lanes of a subgroup run in lockstep. It tracks which bits have no defined value.
//
// Decoding checks each instruction and lowers it to micro-operations on scalar registers, which
// hold one value for each lane.
package spirv

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
)

const (
	magic       = 0x07230203
	headerWords = 5
)

// The decorations that change what code does.
const (
	decorationPacked         = 10
	decorationBuiltIn        = 11
	decorationSaturated      = 28
	decorationParameter      = 38
	decorationRounding       = 39
	decorationFastMath       = 40
	decorationLinkage        = 41
	decorationNoSignedWrap   = 4469
	decorationNoUnsignedWrap = 4470
)

const linkageImport, parameterByVal = 1, 2

// words is one instruction. Its first word holds its length and its opcode.
type words []uint32

func (w words) code() uint32 { return w[0] & 0xffff }

// decorations is what OpDecorate says of one id.
type decorations struct {
	packed, noSignedWrap, noUnsignedWrap bool
	imported, byValue                    bool
	saturated, rounded                   bool
	rounding                             rounding
	fastMath                             uint32
	builtIn                              uint32 // 0 for none: kernels have no Position
}

// Module is a parsed binary. Goroutines may share one.
type Module struct {
	// Wave is the size of a subgroup, which SPIR-V leaves to the device. Parse makes it 64.
	Wave int

	pointerBits int
	types       map[uint32]*dataType
	globals     map[uint32]words // constants and variables
	sets        map[uint32]string
	decorations map[uint32]decorations
	functions   map[uint32][]words // from OpFunction up to OpFunctionEnd
	nameOf      map[uint32]string
	byName      map[string]uint32
	names       []string
	unnamed     []uint32
}

// Parse indexes a module. It leaves the checking of each function to Program. defined has the names
// of the IR's functions in their order, which is all that tells the unnamed ones apart.
func Parse(data []byte, defined ...string) (*Module, error) {
	insts, err := split(data)
	if err != nil {
		return nil, err
	}
	m := &Module{
		Wave:  ir.MaxLanes,
		types: map[uint32]*dataType{}, globals: map[uint32]words{}, sets: map[uint32]string{},
		decorations: map[uint32]decorations{}, functions: map[uint32][]words{},
		nameOf: map[uint32]string{}, byName: map[string]uint32{},
	}
	debugNames := map[uint32]words{}
	for len(insts) > 0 {
		w, n := insts[0], 1
		switch {
		case len(w) < shortest[w.code()]:
			return nil, tooShort(w)
		case w.code() == opName:
			debugNames[w[1]] = w[2:]
		case w.code() == opFunction:
			n += slices.IndexFunc(insts, func(w words) bool { return w.code() == opFunctionEnd })
			if n == 0 {
				return nil, ir.Malformed.Because("the module ends inside a function")
			}
			m.addFunction(insts[:n-1], debugNames[w[2]])
		default:
			m.declare(w)
		}
		insts = insts[n:]
	}
	if m.pointerBits == 0 {
		return nil, ir.Unsupported.Because("an addressing model other than Physical32 or Physical64")
	}
	m.number(defined)
	return m, nil
}

// split cuts a binary into its instructions.
func split(data []byte) ([]words, error) {
	if len(data) < 4*headerWords || len(data)%4 != 0 || binary.LittleEndian.Uint32(data) != magic {
		return nil, errors.WithHint(ir.Malformed.Because("not a SPIR-V binary"), "llc writes one with -filetype=obj")
	}
	rest := make(words, len(data)/4-headerWords)
	for i := range rest {
		rest[i] = binary.LittleEndian.Uint32(data[4*(headerWords+i):])
	}
	insts := make([]words, 0, len(rest)/4)
	for len(rest) > 0 {
		n := int(rest[0] >> 16)
		if n == 0 || n > len(rest) {
			return nil, ir.Malformed.Because("an instruction has an impossible length").
				At(fmt.Sprintf("at byte %d", len(data)-4*len(rest)))
		}
		insts, rest = append(insts, rest[:n:n]), rest[n:]
	}
	return insts, nil
}

// shortest is the least number of words in the instructions that stand outside functions.
var shortest = map[uint32]int{
	opName: 3, opExtInstImport: 3, opMemoryModel: 3, opEntryPoint: 4, opDecorate: 3, opFunction: 5,
	opTypeVoid: 2, opTypeBool: 2, opTypeInt: 4, opTypeFloat: 3, opTypeVector: 4, opTypeArray: 4,
	opTypeStruct: 2, opTypePointer: 4, opUndef: 3, opPoison: 3, opConstantTrue: 3, opConstantFalse: 3,
	opConstant: 4, opConstantComposite: 3, opConstantNull: 3, opSpecConstantComposite: 3,
	opSpecConstantOp: 4, opVariable: 4,
}

func tooShort(w words) *ir.HaltError {
	return ir.Malformed.Because("an instruction lacks operands").At(opcodeName(w.code()))
}

// declare takes note of an instruction outside functions.
func (m *Module) declare(w words) {
	switch code := w.code(); code {
	case opExtInstImport:
		m.sets[w[1]] = literalString(w[2:])
	case opMemoryModel:
		m.pointerBits = map[uint32]int{1: 32, 2: 64}[w[1]]
	case opEntryPoint:
		m.nameOf[w[2]] = literalString(w[3:])
	case opDecorate:
		m.decorate(w[1], w[2], w[3:])
	case opUndef, opPoison, opConstantTrue, opConstantFalse, opConstant, opConstantComposite,
		opConstantNull, opSpecConstantComposite, opSpecConstantOp, opVariable:
		m.globals[w[2]] = w
	default:
		if code >= opTypeVoid && code <= opTypePipe && len(w) > 1 {
			m.types[w[1]] = m.newType(w)
		}
	}
}

func (m *Module) decorate(id, decoration uint32, operands words) {
	d := m.decorations[id]
	switch {
	case decoration == decorationPacked:
		d.packed = true
	case decoration == decorationNoSignedWrap:
		d.noSignedWrap = true
	case decoration == decorationNoUnsignedWrap:
		d.noUnsignedWrap = true
	case decoration == decorationParameter && slices.Equal(operands, words{parameterByVal}):
		d.byValue = true
	case decoration == decorationSaturated:
		d.saturated = true
	case decoration == decorationRounding && len(operands) > 0:
		d.rounded, d.rounding = true, rounding(operands[0]&3)
	case decoration == decorationFastMath && len(operands) > 0:
		d.fastMath = operands[0]
	case decoration == decorationBuiltIn && len(operands) > 0:
		d.builtIn = operands[0]
	case decoration == decorationLinkage && len(operands) > 0:
		m.nameOf[id], d.imported = cmp.Or(m.nameOf[id], literalString(operands)), operands[len(operands)-1] == linkageImport
	default:
		return
	}
	m.decorations[id] = d
}

func hasBody(insts []words) bool {
	return slices.ContainsFunc(insts, func(w words) bool { return w.code() == opLabel })
}

func literalString(w words) string {
	var text []byte
	for _, word := range w {
		text = binary.LittleEndian.AppendUint32(text, word)
	}
	s, _, _ := strings.Cut(string(text), "\x00")
	return s
}
