package amdgcn

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Up to LLVM 22, SelectionDAG passes a 16-bit float as a single on gfx6 and gfx7.

// WidensHalves reports whether 16-bit floats among the arguments and the result travel as singles.
// No signalling NaN survives that way.
func (p *Program) WidensHalves() bool { return !p.module.packsHalves() && !p.module.target.GlobalISel }

func (m *Module) packsHalves() bool { return m.cpu.Major >= 8 || m.target.PacksHalves }

// travelsAsSingle gives the format of a type's elements if they do, or else noFormat.
func (p *Program) travelsAsSingle(t ir.Type) format {
	switch {
	case !t.IsFloat() || t.Bits != 16 || !p.WidensHalves():
		return noFormat
	case t.Kind == ir.KindBFloat:
		return bf16
	}
	return fp16
}

func (f format) toSingle(bits u32) u32 {
	return u32(layouts[fp32].narrow(layouts[f].widen(uint64(bits)), toNearest))
}

// fromSingle does what a caller does: it rounds a half, and cuts a bfloat off.
func (f format) fromSingle(bits u32) u32 {
	if f == bf16 && !math.IsNaN(layouts[fp32].widen(uint64(bits))) {
		return bits >> 16
	}
	return u32(layouts[f].narrow(layouts[fp32].widen(uint64(bits)), toNearest))
}
