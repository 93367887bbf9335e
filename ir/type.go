// Package ir holds the part of LLVM IR that wavefuzz works on: modules of functions and global
// variables, and the launches that run them. It builds, prints, parses and verifies. It never evaluates.
package ir

import (
	"math/bits"
	"strconv"
	"strings"
)

// Kind tells the sorts of Type apart. A vector has the kind of its elements.
type Kind uint8

// The kinds of Type.
const (
	KindVoid Kind = iota
	KindInt
	KindFloat // IEEE's half, float or double
	KindBFloat
	KindPtr
	KindStruct
	KindArray
)

// Limits on the types of values. Types in memory may be larger.
const (
	MaxBits  = 128
	MaxLen   = 64
	MaxElems = 2 * MaxLen // of a struct or an array
)

// Type is an LLVM type. Types compare with ==. With no more than four fields and words, Go keeps one in registers.
type Type struct {
	category
	Bits    int // of one element; 0 for a struct or an array
	Len     int // of a vector; 0 for all else
	members *members
}

type category struct {
	Kind  Kind
	Space Space // of a pointer
}

func scalar(kind Kind, bits int) Type { return Type{category: category{Kind: kind}, Bits: bits} }

// Common types.
var (
	Void      = Type{}
	I1        = Int(1)
	I8        = Int(8)
	I16       = Int(16)
	I32       = Int(32)
	I64       = Int(64)
	I128      = Int(128)
	Half      = scalar(KindFloat, 16)
	BFloat    = scalar(KindBFloat, 16)
	Float     = scalar(KindFloat, 32)
	Double    = scalar(KindFloat, 64)
	GlobalPtr = Ptr(Global)
)

// Int is the type iN.
func Int(bits int) Type { return scalar(KindInt, bits) }

// Vec is the type <n x iN>.
func Vec(n, bits int) Type { return Int(bits).WithLen(n) }

// Ptr is a pointer into an address space, as wide as amdgcn has it.
func Ptr(space Space) Type { return AMDGCN.Ptr(space) }

// IsInt reports whether t is an integer or a vector of integers.
func (t Type) IsInt() bool { return t.Kind == KindInt }

// IsFloat reports whether t is a floating-point type or a vector of one.
func (t Type) IsFloat() bool { return t.Kind == KindFloat || t.Kind == KindBFloat }

// IsNumeric reports whether t is made of integers or floats, and is no struct or array.
func (t Type) IsNumeric() bool { return t.IsInt() || t.IsFloat() }

// IsPtr reports whether t is a pointer.
func (t Type) IsPtr() bool { return t.Kind == KindPtr && t.Len == 0 }

// IsVec reports whether t is a vector.
func (t Type) IsVec() bool { return t.Len > 0 }

// IsScalar reports whether t is a plain iN.
func (t Type) IsScalar() bool { return t.Kind == KindInt && t.Len == 0 }

// IsAggregate reports whether t is a struct or an array.
func (t Type) IsAggregate() bool { return t.members != nil }

// Elems is the number of elements: 1 for a scalar, and for an aggregate those of all its leaves.
func (t Type) Elems() int {
	if t.IsAggregate() {
		return t.members.elems
	}
	return max(t.Len, 1)
}

// Elem is the type of a vector's elements, or else t.
func (t Type) Elem() Type { return t.WithLen(0) }

// WithLen is a vector of n of t's elements, or for 0 one element.
func (t Type) WithLen(n int) Type {
	t.Len = n
	return t
}

// WithBits is an integer type of t's length and another element width.
func (t Type) WithBits(bits int) Type { return Vec(t.Len, bits) }

// AsInt is the integer type that has t's bits.
func (t Type) AsInt() Type { return t.WithBits(t.Bits) }

// First is an aggregate's first leaf, such as the value beside an overflow flag, or else t.
func (t Type) First() Type {
	for _, leaf := range t.Leaves() {
		return leaf
	}
	return Void
}

// TotalBits is the width of a scalar or a vector. Vector elements are packed without padding.
func (t Type) TotalBits() int { return t.Bits * t.Elems() }

// Size is the number of bytes that a store of t covers.
func (t Type) Size() int {
	if t.IsAggregate() {
		return t.members.size
	}
	return (t.TotalBits() + 7) / 8
}

// Align is t's ABI alignment, on which the amdgcn and SPIR-V data layouts agree.
func (t Type) Align() int {
	if t.IsAggregate() {
		return t.members.align
	}
	a := 1 << bits.Len(uint(max(t.Size(), 1)-1))
	if t.IsScalar() {
		return min(a, 8)
	}
	return a
}

// AllocSize is the distance between neighbours in an array of t.
func (t Type) AllocSize() int { return alignUp(t.Size(), t.Align()) }

func alignUp(n, align int) int { return (n + align - 1) / align * align }

func (t Type) String() string { return AMDGCN.spell(t) }

var floatNames = map[Type]string{Half: "half", BFloat: "bfloat", Float: "float", Double: "double"}

func (d Dialect) spell(t Type) string {
	switch {
	case t.IsVec():
		return "<" + strconv.Itoa(t.Len) + " x " + d.spell(t.Elem()) + ">"
	case t.IsInt():
		return "i" + strconv.Itoa(t.Bits)
	case t.IsPtr():
		return strings.TrimSpace("ptr " + d.spellSpace(t.Space))
	case t.IsFloat():
		return floatNames[t]
	case t.Kind == KindArray:
		return "[" + strconv.Itoa(t.NumFields()) + " x " + d.spell(t.Field(0)) + "]"
	case t.Kind == KindStruct:
		return t.enclose(func(i int) string { return d.spell(t.Field(i)) })
	}
	return "void"
}
