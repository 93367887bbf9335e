package gen

import (
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

// A fact is what holds for a value by construction, in every element and on every launch.
type fact struct {
	maybe   uint64 // the bits that may be set; all of them for a type over 64 bits
	signs   int    // how many top bits are equal
	uniform bool
	input   bool
	used    bool
}

func unknown(t ir.Type) fact { return fact{maybe: ones(t.Bits), signs: 1} }

func (g *generator) fact(v *ir.Value) fact {
	if !v.IsLiteral() {
		return g.facts[v.ID]
	}
	f := unknown(v.Type)
	f.uniform = true
	if v.Op == ir.Const && v.Type.Bits <= 64 {
		f.maybe, f.signs = 0, v.Type.Bits
		for _, w := range v.Words {
			x := signed(w.Lo, v.Type.Bits)
			f.maybe |= w.Lo
			f.signs = min(f.signs, v.Type.Bits-bits.Len64(uint64(x^x>>63)))
		}
	}
	return f
}

func signed(x uint64, width int) int64 { return int64(x<<(64-width)) >> (64 - width) }

// splat is the value of a constant whose elements are all the same and fit 64 bits.
func splat(v *ir.Value) (uint64, bool) {
	if v.Op != ir.Const {
		return 0, false
	}
	for _, w := range v.Words {
		if w != (ir.Word{Lo: v.Words[0].Lo}) {
			return 0, false
		}
	}
	return v.Words[0].Lo, true
}

// derive works out an instruction's fact from its operands', and the flags that it may carry.
func (g *generator) derive(v *ir.Value) (fact, ir.Flags) {
	f, flags := unknown(v.Type), ir.Flags(0)
	if v.Type.IsInt() && v.Type.Bits <= 64 && v.Op != ir.Phi && len(v.Args) > 0 && v.Args[0].Type.Bits <= 64 {
		f, flags = g.deriveBits(v)
		f.maybe &= ones(v.Type.Bits)
		f.signs = min(max(f.signs, 1, v.Type.Bits-bits.Len64(f.maybe)), v.Type.Bits)
	}
	f.uniform = g.isUniform(v)
	return f, flags
}

func (g *generator) isUniform(v *ir.Value) bool {
	switch v.Op {
	case ir.LocalID, ir.GlobalID, ir.MbcntLo, ir.MbcntHi, ir.WriteLane, ir.InverseBallot, ir.UpdateDPP, ir.Alloca, ir.Phi:
		return false
	}
	for _, a := range v.Args {
		if !a.IsLiteral() && !g.facts[a.ID].uniform {
			return v.Op.Is(ir.CrossLane)
		}
	}
	return true
}

func (g *generator) deriveBits(v *ir.Value) (fact, ir.Flags) {
	w, from := v.Type.Bits, v.Args[0].Type.Bits
	x, y := g.fact(v.Args[0]), g.fact(v.Args[len(v.Args)-1])
	nx, ny, signs := bits.Len64(x.maybe), bits.Len64(y.maybe), min(x.signs, y.signs)
	k, constant := splat(v.Args[len(v.Args)-1])
	most := int(min(y.maybe, uint64(w))) // of a shift
	all := ^uint64(0)
	switch v.Op {
	case ir.And:
		return fact{maybe: x.maybe & y.maybe, signs: signs}, 0
	case ir.Or, ir.Xor, ir.SMin, ir.SMax, ir.UMax:
		return fact{maybe: x.maybe | y.maybe, signs: signs}, when(x.maybe&y.maybe == 0, ir.Disjoint)
	case ir.UMin:
		return fact{maybe: ones(min(nx, ny)), signs: signs}, 0
	case ir.Select:
		x = g.fact(v.Args[1])
		return fact{maybe: x.maybe | y.maybe, signs: min(x.signs, y.signs)}, 0
	case ir.Add:
		return fact{maybe: ones(max(nx, ny) + 1), signs: signs - 1}, when(max(nx, ny) < w, ir.NUW) | when(signs > 1, ir.NSW)
	case ir.Sub:
		return fact{maybe: all, signs: signs - 1}, when(signs > 1, ir.NSW)
	case ir.Mul:
		signs = x.signs + y.signs - w - 1
		return fact{maybe: ones(nx + ny), signs: signs}, when(nx+ny <= w, ir.NUW) | when(signs > 0, ir.NSW)
	case ir.Shl:
		f := fact{maybe: ones(nx + most), signs: x.signs - most}
		if constant {
			f.maybe = x.maybe << k
		}
		return f, when(nx+most <= w, ir.NUW) | when(x.signs > most, ir.NSW)
	case ir.LShr, ir.AShr:
		f := fact{maybe: ones(nx)}
		if constant {
			f.maybe = x.maybe >> k
		}
		if v.Op == ir.AShr {
			f.signs = x.signs + int(min(k, 64))
			if nx == w {
				f.maybe = all
			}
		}
		return f, when(x.maybe&ones(most) == 0, ir.Exact)
	case ir.UDiv, ir.URem:
		return fact{maybe: ones(nx)}, when(constant && k&(k-1) == 0 && x.maybe&(k-1) == 0, ir.Exact)
	case ir.SDiv:
		return fact{maybe: all, signs: x.signs - 1}, when(constant && k&(k-1) == 0 && x.maybe&(k-1) == 0, ir.Exact)
	case ir.Trunc:
		return fact{maybe: x.maybe, signs: x.signs - (from - w)}, when(nx <= w, ir.NUW) | when(x.signs > from-w, ir.NSW)
	case ir.ZExt:
		return fact{maybe: x.maybe}, when(nx < from, ir.NonNeg)
	case ir.SExt:
		return fact{maybe: uint64(signed(x.maybe, from)), signs: x.signs + w - from}, 0
	case ir.ICmp:
		return fact{maybe: 1}, when(max(nx, ny) < from, ir.SameSign)
	case ir.CtPop, ir.Ctlz, ir.Cttz:
		return fact{maybe: ones(bits.Len(uint(w)))}, 0
	}
	return fact{maybe: all}, 0
}

func when(holds bool, flags ir.Flags) ir.Flags {
	if holds {
		return flags
	}
	return 0
}
