package analysis

import (
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Bits is what is known of every element of an integer, if that is not poison.
type Bits struct {
	Maybe uint64 // the bits that may be set; all of them for a type over 64 bits
	Signs int    // how many top bits are equal
}

// Unknown holds for any value of a type.
func Unknown(t ir.Type) Bits { return Bits{Maybe: ones(t.Bits), Signs: 1} }

func ones(n int) uint64 { return 1<<uint(max(n, 0)) - 1 }

// KnownBits works out a value's bits from those of its operands, and the flags that they prove.
func KnownBits(v *ir.Value, of func(*ir.Value) Bits) (known Bits, proven ir.Flags) {
	tracked := func(t ir.Type) bool { return t.IsInt() && t.Bits <= 64 }
	switch width := v.Type.Bits; {
	case v.Op == ir.UIToFP && tracked(v.Args[0].Type):
		return Unknown(v.Type), when(bits.Len64(of(v.Args[0]).Maybe) < v.Args[0].Type.Bits, ir.NonNeg)
	case !tracked(v.Type):
	case v.Op == ir.Const:
		known.Signs = width
		for _, w := range v.Words {
			x := w.Signed(width)
			known.Maybe, known.Signs = known.Maybe|w.Lo, min(known.Signs, width-bits.Len64(uint64(x^x>>63)))
		}
		return known, 0
	case v.Op != ir.Phi && len(v.Args) > 0 && tracked(v.Args[0].Type):
		known, proven = transfer(v, of)
		known.Maybe &= ones(width)
		known.Signs = min(max(known.Signs, 1, width-bits.Len64(known.Maybe)), width)
		return known, proven
	}
	return Unknown(v.Type), 0
}

func transfer(v *ir.Value, of func(*ir.Value) Bits) (Bits, ir.Flags) {
	w, from := v.Type.Bits, v.Args[0].Type.Bits
	x, y := of(v.Args[0]), of(v.Args[len(v.Args)-1])
	nx, ny, signs := bits.Len64(x.Maybe), bits.Len64(y.Maybe), min(x.Signs, y.Signs)
	k, constant := v.Args[len(v.Args)-1].Splat()
	most := int(min(y.Maybe, uint64(w))) // of a shift
	all := ^uint64(0)
	switch v.Op {
	case ir.And:
		return Bits{Maybe: x.Maybe & y.Maybe, Signs: signs}, 0
	case ir.Or, ir.Xor, ir.SMin, ir.SMax, ir.UMax:
		return Bits{Maybe: x.Maybe | y.Maybe, Signs: signs}, when(x.Maybe&y.Maybe == 0, ir.Disjoint)
	case ir.UMin:
		return Bits{Maybe: ones(min(nx, ny)), Signs: signs}, 0
	case ir.Select:
		x = of(v.Args[1])
		return Bits{Maybe: x.Maybe | y.Maybe, Signs: min(x.Signs, y.Signs)}, 0
	case ir.Add:
		return Bits{Maybe: ones(max(nx, ny) + 1), Signs: signs - 1}, when(max(nx, ny) < w, ir.NUW) | when(signs > 1, ir.NSW)
	case ir.Sub:
		return Bits{Maybe: all, Signs: signs - 1}, when(signs > 1, ir.NSW)
	case ir.Mul:
		signs = x.Signs + y.Signs - w - 1
		return Bits{Maybe: ones(nx + ny), Signs: signs}, when(nx+ny <= w, ir.NUW) | when(signs > 0, ir.NSW)
	case ir.Shl:
		f := Bits{Maybe: ones(nx + most), Signs: x.Signs - most}
		if constant {
			f.Maybe = x.Maybe << k
		}
		return f, when(nx+most <= w, ir.NUW) | when(x.Signs > most, ir.NSW)
	case ir.LShr, ir.AShr:
		f := Bits{Maybe: ones(nx)}
		if constant {
			f.Maybe = x.Maybe >> k
		}
		if v.Op == ir.AShr {
			f.Signs = x.Signs + int(min(k, 64))
			if nx == w {
				f.Maybe = all
			}
		}
		return f, when(x.Maybe&ones(most) == 0, ir.Exact)
	case ir.UDiv, ir.URem:
		return Bits{Maybe: ones(nx)}, when(constant && k&(k-1) == 0 && x.Maybe&(k-1) == 0, ir.Exact)
	case ir.SDiv:
		return Bits{Maybe: all, Signs: x.Signs - 1}, when(constant && k&(k-1) == 0 && x.Maybe&(k-1) == 0, ir.Exact)
	case ir.Trunc:
		return Bits{Maybe: x.Maybe, Signs: x.Signs - (from - w)}, when(nx <= w, ir.NUW) | when(x.Signs > from-w, ir.NSW)
	case ir.ZExt:
		return Bits{Maybe: x.Maybe}, when(nx < from, ir.NonNeg)
	case ir.SExt:
		return Bits{Maybe: uint64(ir.Word{Lo: x.Maybe}.Signed(from)), Signs: x.Signs + w - from}, 0
	case ir.ICmp:
		return Bits{Maybe: 1}, when(max(nx, ny) < from, ir.SameSign)
	case ir.CtPop, ir.Ctlz, ir.Cttz:
		return Bits{Maybe: ones(bits.Len(uint(w)))}, 0
	}
	return Bits{Maybe: all}, 0
}

func when(holds bool, flags ir.Flags) ir.Flags {
	if holds {
		return flags
	}
	return 0
}
