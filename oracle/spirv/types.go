package spirv

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Limits on types.
const (
	maxScalars  = 256     // in a value; a variable may have more
	maxTypeSize = 1 << 30 // bytes
	maxTypeName = 1000    // which also bounds nesting
)

type kind uint8

const (
	kindVoid kind = iota
	kindBool
	kindInt
	kindFloat
	kindPointer
	kindVector
	kindArray
	kindStruct
)

const storageConstant, storageInput, storageWorkgroup, storageFunction = 0, 1, 4, 7

var storageNames = map[uint32]string{
	storageConstant: "UniformConstant", storageInput: "Input", storageWorkgroup: "Workgroup", 5: "CrossWorkgroup",
	storageFunction: "Function", 8: "Generic",
}

// dataType is a SPIR-V type. A value takes one register for each scalar in it.
type dataType struct {
	name    string // equal for equal types
	kind    kind
	bits    int       // of a scalar, or of a vector's component
	format  *format   // of a float, or of a vector's component
	elem    *dataType // what a vector or an array holds, or a pointer points at
	len     int       // of a vector, an array or a struct
	members []member
	storage uint32
	scalars int
	size    int // the distance between neighbours in an array
	align   int
	err     *ir.HaltError // why a function that uses the type cannot run
}

// member is a part of a composite.
type member struct {
	*dataType
	scalar int // the index of its first scalar
	bit    int // where it starts in memory
}

func (m member) offset() int { return m.bit / 8 }

func (t *dataType) same(u *dataType) bool { return t == u || t.name == u.name }

// component is what a vector holds, or else t itself.
func (t *dataType) component() *dataType {
	if t.kind == kindVector {
		return t.elem
	}
	return t
}

// of reports whether t is a scalar of that kind, or a vector of them.
func (t *dataType) of(k kind) bool { return t.component().kind == k }

func (t *dataType) numeric() bool { return t.of(kindInt) || t.of(kindFloat) }

// packed reports whether t is a vector whose components do not fill whole bytes. SPIR-V gives those
// no layout, so they have LLVM's.
func (t *dataType) packed() bool { return t.kind == kindVector && t.bits%8 != 0 }

func (t *dataType) member(i int) member {
	switch t.kind {
	case kindStruct:
		return t.members[i]
	case kindVector:
		return member{t.elem, i, i * t.bits}
	}
	return member{t.elem, i * t.elem.scalars, 8 * i * t.elem.size}
}

func unusable(halt ir.Halt, reason string) *dataType { return &dataType{err: halt.Because(reason)} }

func (m *Module) typeOf(id uint32) *dataType {
	if t := m.types[id]; t != nil {
		return t
	}
	return &dataType{err: ir.Malformed.Because("an id is not a type").At(fmt.Sprintf("%%%d", id))}
}

func (m *Module) newType(w words) *dataType {
	var t *dataType
	switch w.code() {
	case opTypeVoid:
		t = &dataType{name: "void", align: 1}
	case opTypeBool:
		t = scalarType("bool", kindBool, 1)
	case opTypeInt:
		t = intType(w[2])
	case opTypeFloat:
		t = floatType(w[2], w[3:])
	case opTypePointer:
		t = m.pointerType(w[2], m.typeOf(w[3]))
	case opTypeVector:
		t = vectorType(m.typeOf(w[2]), w[3])
	case opTypeArray:
		t = m.arrayType(m.typeOf(w[2]), m.globals[w[3]])
	case opTypeStruct:
		t = m.structType(w[2:], m.decorations[w[1]].packed)
	default:
		t = unusable(ir.Unsupported, opcodeName(w.code()))
	}
	if t.size > maxTypeSize || len(t.name) > maxTypeName {
		return unusable(ir.Unsupported, "a type that is too large")
	}
	return t
}

func powerOfTwoBytes(width int) int { return 1 << bits.Len(uint(width-1)/8) }

func scalarType(name string, k kind, width int) *dataType {
	size := powerOfTwoBytes(width)
	return &dataType{name: name, kind: k, bits: width, scalars: 1, size: size, align: size}
}

func intType(width uint32) *dataType {
	switch {
	case width == 0:
		return unusable(ir.Malformed, "an integer of no bits")
	case width > 64:
		return unusable(ir.Unsupported, "an integer of more than 64 bits")
	}
	return scalarType(fmt.Sprintf("i%d", width), kindInt, int(width))
}

// floatType reads a width, and perhaps an encoding other than IEEE's.
func floatType(width uint32, encoding words) *dataType {
	const encodingBFloat = 0
	f := map[uint32]*format{16: binary16, 32: binary32, 64: binary64}[width]
	switch {
	case f == binary16 && len(encoding) > 0 && encoding[0] == encodingBFloat:
		f = bfloat16
	case f == nil || len(encoding) > 0:
		return unusable(ir.Unsupported, "a float other than half, bfloat, float and double")
	}
	t := scalarType(f.name, kindFloat, int(width))
	t.format = f
	return t
}

func (m *Module) pointerType(storage uint32, elem *dataType) *dataType {
	if elem.err != nil {
		return elem
	}
	if storageNames[storage] == "" || m.pointerBits == 0 {
		return unusable(ir.Unsupported, fmt.Sprintf("storage class %d", storage))
	}
	t := scalarType("ptr<"+storageNames[storage]+" "+elem.name+">", kindPointer, m.pointerBits)
	t.elem, t.storage = elem, storage
	return t
}

func vectorType(elem *dataType, n uint32) *dataType {
	switch {
	case elem.err != nil:
		return elem
	case n == 0 || n > maxScalars || elem.kind != kindInt && elem.kind != kindBool && elem.kind != kindFloat:
		return unusable(ir.Malformed, "an impossible vector type")
	}
	size := powerOfTwoBytes(int(n) * elem.bits)
	return &dataType{
		name: fmt.Sprintf("<%d x %s>", n, elem.name), kind: kindVector, bits: elem.bits, format: elem.format, elem: elem,
		len: int(n), scalars: int(n), size: size, align: size,
	}
}

func (m *Module) arrayType(elem *dataType, length words) *dataType {
	switch {
	case elem.err != nil:
		return elem
	case length == nil || length.code() != opConstant || literal(length[3:]) == 0 || elem.kind == kindVoid:
		return unusable(ir.Malformed, "an impossible array type")
	}
	n := int(min(literal(length[3:]), maxTypeSize+1))
	return &dataType{
		name: fmt.Sprintf("[%d x %s]", n, elem.name), kind: kindArray, elem: elem,
		len: n, scalars: n * elem.scalars, size: n * elem.size, align: elem.align,
	}
}

func (m *Module) structType(ids words, packed bool) *dataType {
	if len(ids) == 0 || len(ids) > maxScalars {
		return unusable(ir.Unsupported, "a struct with no members, or too many")
	}
	t := &dataType{kind: kindStruct, len: len(ids), align: 1}
	var names []string
	for _, id := range ids {
		u := m.typeOf(id)
		switch {
		case u.err != nil:
			return u
		case u.kind == kindVoid:
			return unusable(ir.Malformed, "a struct holds void")
		case !packed:
			t.size, t.align = roundUp(t.size, u.align), max(t.align, u.align)
		}
		t.members, names = append(t.members, member{u, t.scalars, 8 * t.size}), append(names, u.name)
		t.scalars += u.scalars
		t.size += u.size
	}
	t.name, t.size = "{"+strings.Join(names, ", ")+"}", roundUp(t.size, t.align)
	if packed {
		t.name = "<" + t.name + ">"
	}
	return t
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

// literal reads a number of one or two words.
func literal(w words) uint64 {
	if len(w) == 1 {
		return uint64(w[0])
	}
	return uint64(w[0]) | uint64(w[1])<<32
}

// literalWords is how many words a number of that width takes.
func literalWords(width int) int { return (width + 31) / 32 }

// ones has the low n bits set.
func ones(n int) uint64 { return ^uint64(0) >> (64 - n) }
