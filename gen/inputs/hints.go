package inputs

import (
	"math/bits"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// hints are what a function's code tells of the values that matter to it.
type hints struct {
	constants []uint64
	floats    []float64
	widths    []int     // those that its types, masks and shifts single out
	formats   []ir.Type // of its floats
	ranges    []int     // the widths that it converts floats to
	// fragile says that NaNs, infinities or large numbers give results that cannot be compared, and
	// reassociates that all but small whole numbers do.
	fragile, reassociates bool
	converts              bool // integers to floats

	// These go by value ID.
	roles     []Role
	castTo    map[int]ir.Type  // the float that an integer's bits are taken for
	solutions map[int][]uint64 // the values that make some test of equality true
}

func hintsOf(f *ir.Func) *hints {
	h := &hints{widths: []int{8, 16, 32}, roles: rolesOf(f), castTo: map[int]ir.Type{}, solutions: map[int][]uint64{}}
	for v := range f.Values {
		h.notice(v)
		switch {
		case v.Op == ir.Bitcast && v.Type.IsFloat():
			h.markCast(v.Args[0], v.Type.Elem(), 0)
		case v.Op == ir.Switch, v.Op == ir.ICmp && v.Pred <= ir.NE:
			for _, a := range v.Args[1:] {
				if k, ok := splat(a); ok {
					h.solve(v.Args[0], k)
				}
			}
		}
	}
	return h
}

// input adds to c what is known of the argument or load that reads it.
func (h *hints) input(v *ir.Value, c input) input {
	c.source, c.role, c.float = v.ID, h.roles[v.ID], h.castTo[v.ID]
	return c
}

// maxChain is how many operations are followed back to an input.
const maxChain = 8

// markCast follows a float's bits back through the operations that leave most of them in place.
func (h *hints) markCast(v *ir.Value, t ir.Type, depth int) {
	switch v.Op {
	case ir.Arg, ir.Load:
		h.castTo[v.ID] = t
	case ir.And, ir.Or, ir.Xor, ir.Select, ir.Trunc, ir.Bitcast, ir.Freeze, ir.ExtractElement, ir.ReadFirstLane:
		for _, a := range v.Args {
			if depth < maxChain/2 {
				h.markCast(a, t, depth+1)
			}
		}
	}
}

// solve looks for an input that gives v the value k, by undoing operations with constants. It is a
// guess, which the launch puts to the test.
func (h *hints) solve(v *ir.Value, k uint64) {
	for range maxChain {
		if v.Op == ir.Arg || v.Op == ir.Load {
			h.solutions[v.ID] = append(h.solutions[v.ID], k)
		}
		undo := inverses[v.Op]
		if undo == nil {
			return
		}
		x, y := v.Args[0], v.Args[len(v.Args)-1]
		if x.IsLiteral() && v.Op.Is(ir.Commutes) {
			x, y = y, x
		}
		c, constant := splat(y)
		if !constant && len(v.Args) > 1 {
			return
		}
		v, k = x, undo(k, c)
	}
}

func keep(k, _ uint64) uint64 { return k }

// inverses give an x for which x op c is k, if there is one.
var inverses = [ir.NumOps]func(k, c uint64) uint64{
	ir.ZExt: keep, ir.SExt: keep, ir.Trunc: keep, ir.Freeze: keep, ir.And: keep, ir.Or: keep, ir.URem: keep, ir.SRem: keep,
	ir.Add:  func(k, c uint64) uint64 { return k - c },
	ir.Sub:  func(k, c uint64) uint64 { return k + c },
	ir.Xor:  func(k, c uint64) uint64 { return k ^ c },
	ir.Shl:  func(k, c uint64) uint64 { return k >> c },
	ir.LShr: func(k, c uint64) uint64 { return k << c },
	ir.AShr: func(k, c uint64) uint64 { return k << c },
	ir.UDiv: func(k, c uint64) uint64 { return k * c },
	ir.SDiv: func(k, c uint64) uint64 { return k * c },
	ir.Mul: func(k, c uint64) uint64 {
		zeros := bits.TrailingZeros64(c)
		odd, inverse := c>>zeros, c>>zeros
		for range 5 { // Newton's step doubles the bits that are right
			inverse *= 2 - odd*inverse
		}
		return k >> zeros * inverse
	},
}

// notice collects the constants and the widths of an instruction.
func (h *hints) notice(v *ir.Value) {
	if v.Op == ir.GEP || v.Op == ir.ExtractElement || v.Op == ir.InsertElement && v.Args[0].Op != ir.Const {
		return
	}
	w := v.Type.Bits
	if v.Type.IsInt() {
		h.addWidth(w)
	}
	if v.Type.IsFloat() && !slices.Contains(h.formats, v.Type.Elem()) {
		h.formats = append(h.formats, v.Type.Elem())
	}
	if v.Type.IsInt() && w > 1 && v.Op != ir.Bitcast && len(v.Args) == 1 && v.Args[0].Type.IsFloat() {
		h.ranges = append(h.ranges, w)
	}
	h.fragile = h.fragile || v.Flags&(ir.NoNaNs|ir.NoInfs|ir.ApproxFunc|ir.AllowReciprocal) != 0 || v.Op.Is(ir.Partial)
	h.reassociates = h.reassociates || v.Flags&ir.Reassoc != 0
	h.converts = h.converts || v.Op == ir.SIToFP || v.Op == ir.UIToFP
	for i, a := range v.Args {
		for _, word := range a.Words {
			k := word.Lo
			switch {
			case a.Type.IsFloat():
				h.floats = append(h.floats, a.Type.FloatValue(k))
			case !a.Type.IsInt():
			case i == 1 && isShift(v.Op):
				h.addWidth(w - int(min(k, 128)))
				h.addWidth(int(min(k, 128)))
			case v.Op == ir.And && k&(k+1) == 0:
				h.addWidth(bits.Len64(k))
			case a.Type.Bits > 1:
				h.constants = append(h.constants, uint64(signed(k, min(a.Type.Bits, 64))))
			}
		}
	}
}

func (h *hints) addWidth(w int) {
	if w > 1 && w <= 64 && !slices.Contains(h.widths, w) {
		h.widths = append(h.widths, w)
	}
}
