package ir

import (
	"slices"
	"strconv"
)

// Dialect is the backend that IR is spelled for, with its data layout. One function body serves them all.
type Dialect uint8

// The dialects.
const (
	AMDGCN Dialect = iota
	SPIRV64
	SPIRV32
)

// Space is an address space, in AMDGPU's numbering. The parser and the printer translate SPIR-V's.
type Space int32

// The address spaces that mean something to the interpreter.
const (
	Flat           Space = 0
	Global         Space = 1
	Local          Space = 3 // the LDS, which a work-group shares
	Constant       Space = 4
	Private        Space = 5
	BufferFat      Space = 7 // a buffer resource with an offset of 32 bits
	BufferResource Space = 8
)

// An addressSpace is a row of a data layout.
type addressSpace struct {
	space  Space
	number int // in the text
	bits   int // of a pointer
}

var layouts = [...][]addressSpace{
	AMDGCN: {
		{Flat, 0, 64}, {Global, 1, 64}, {2, 2, 32}, {Local, 3, 32}, {Constant, 4, 64}, {Private, 5, 32},
		{6, 6, 32}, {BufferFat, 7, 160}, {BufferResource, 8, 128}, {9, 9, 192},
	},
	SPIRV64: {{Private, 0, 64}, {Global, 1, 64}, {Constant, 2, 64}, {Local, 3, 64}, {Flat, 4, 64}},
	SPIRV32: {{Private, 0, 32}, {Global, 1, 32}, {Constant, 2, 32}, {Local, 3, 32}, {Flat, 4, 32}},
}

// otherSpaces is added to the number of an address space that the layout does not list.
const otherSpaces = 1 << 24

func (d Dialect) row(space Space) addressSpace {
	for _, row := range layouts[d] {
		if row.space == space {
			return row
		}
	}
	return addressSpace{space, int(space % otherSpaces), layouts[d][0].bits}
}

// Ptr is a pointer into an address space, as wide as the dialect has it.
func (d Dialect) Ptr(space Space) Type {
	return Type{category: category{KindPtr, space}, Bits: d.row(space).bits}
}

// spaceNumbered is the address space that the text means by a number.
func (d Dialect) spaceNumbered(n int) Space {
	if i := slices.IndexFunc(layouts[d], func(row addressSpace) bool { return row.number == n }); i >= 0 {
		return layouts[d][i].space
	}
	return Space(otherSpaces + n)
}

// spellSpace is empty for the default address space.
func (d Dialect) spellSpace(space Space) string {
	if n := d.row(space).number; n != 0 {
		return "addrspace(" + strconv.Itoa(n) + ")"
	}
	return ""
}

// sizeType is OpenCL's size_t.
func (d Dialect) sizeType() Type { return Int(d.Ptr(Global).Bits) }
