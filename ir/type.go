// Package ir holds the part of LLVM IR that wavefuzz works on: integer functions, and the launches
// that run them. It builds, prints, parses and verifies. It never evaluates.
package ir

import (
	"math/bits"
	"strconv"
)

// Kind tells the sorts of Type apart.
type Kind uint8

// The kinds of Type.
const (
	KindVoid Kind = iota
	KindInt       // an integer, or a vector of them
	KindPtr
	KindPair // what an overflow intrinsic returns: an integer or vector, and its flags
)

// Limits on types.
const (
	MaxBits = 128
	MaxLen  = 64
)

// Address spaces, in AMDGPU's numbering.
const (
	Flat     = 0
	Global   = 1
	Constant = 4
	Private  = 5
)

// Type is an LLVM type. Types compare with ==.
type Type struct {
	Kind  Kind
	Bits  int // of one element
	Len   int // of a vector; 0 for a scalar
	Space int // of a pointer
}

// Common types.
var (
	Void      = Type{}
	I1        = Int(1)
	I8        = Int(8)
	I16       = Int(16)
	I32       = Int(32)
	I64       = Int(64)
	I128      = Int(128)
	GlobalPtr = Ptr(Global)
)

// Int is the type iN.
func Int(bits int) Type { return Type{Kind: KindInt, Bits: bits} }

// Vec is the type <n x iN>.
func Vec(n, bits int) Type { return Type{Kind: KindInt, Bits: bits, Len: n} }

// Ptr is a pointer into an address space.
func Ptr(space int) Type { return Type{Kind: KindPtr, Bits: 64, Space: space} }

// IsInt reports whether t is an integer or a vector of integers.
func (t Type) IsInt() bool { return t.Kind == KindInt }

// IsPtr reports whether t is a pointer.
func (t Type) IsPtr() bool { return t.Kind == KindPtr }

// IsVec reports whether t is a vector.
func (t Type) IsVec() bool { return t.Kind == KindInt && t.Len > 0 }

// IsScalar reports whether t is a plain iN.
func (t Type) IsScalar() bool { return t.Kind == KindInt && t.Len == 0 }

// Elems is the number of elements: 1 for a scalar.
func (t Type) Elems() int { return max(t.Len, 1) }

// Elem is the type of one element.
func (t Type) Elem() Type { return Int(t.Bits) }

// WithBits is an integer type of t's shape and another element width.
func (t Type) WithBits(bits int) Type { return Type{Kind: KindInt, Bits: bits, Len: t.Len} }

// Pair is the type that an overflow intrinsic on t returns.
func (t Type) Pair() Type { return Type{Kind: KindPair, Bits: t.Bits, Len: t.Len} }

// TotalBits is the width of the whole value. Vector elements are packed without padding.
func (t Type) TotalBits() int { return t.Bits * t.Elems() }

// Size is the number of bytes that a store of t writes.
func (t Type) Size() int { return (t.TotalBits() + 7) / 8 }

// Align is t's ABI alignment, on which the amdgcn and SPIR-V data layouts agree.
func (t Type) Align() int {
	a := 1 << bits.Len(uint(max(t.Size(), 1)-1))
	if t.Len == 0 {
		return min(a, 8)
	}
	return a
}

// AllocSize is the distance between neighbours in an array of t.
func (t Type) AllocSize() int { return (t.Size() + t.Align() - 1) / t.Align() * t.Align() }

func (t Type) String() string {
	switch {
	case t.Kind == KindVoid:
		return "void"
	case t.Kind == KindPair:
		return "{ " + t.WithBits(t.Bits).String() + ", " + t.WithBits(1).String() + " }"
	case t.IsPtr() && t.Space == Flat:
		return "ptr"
	case t.IsPtr():
		return "ptr addrspace(" + strconv.Itoa(t.Space) + ")"
	case t.IsVec():
		return "<" + strconv.Itoa(t.Len) + " x i" + strconv.Itoa(t.Bits) + ">"
	}
	return "i" + strconv.Itoa(t.Bits)
}
