package reduce

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

var usualWidths = []int{32, 16, 8, 64}

// rewidth changes one width throughout the function.
var rewidth = &kind{stage: changesValues, alone: true,
	ways: func(v *ir.Value) int {
		if !v.Type.IsInt() || v.Type.Bits == 1 || v.Type.Bits == 32 {
			return 0
		}
		return len(usualWidths)
	},
	apply: func(d *draft, t target) bool {
		from, to := t.Type.Bits, usualWidths[t.n]
		d.retype(func(old ir.Type) ir.Type {
			if old.Bits == from && !old.IsPtr() {
				old.Bits = to
			}
			return old
		}, func(words []ir.Word) []ir.Word {
			moved := make([]ir.Word, len(words))
			for i, w := range words {
				moved[i] = rewidthWord(w, from, to)
			}
			return moved
		})
		return true
	},
}

// rewidthWord keeps what a constant means at its width: the largest shift, the signed limits, or
// else its signed value.
func rewidthWord(w ir.Word, from, to int) ir.Word {
	landmarks := func(bits int) []ir.Word {
		ones := ir.Word{Lo: ^uint64(0), Hi: ^uint64(0)}
		all, most := ones.Trunc(bits), ones.Trunc(bits-1)
		return []ir.Word{{}, {Lo: 1}, all, {Lo: uint64(bits - 1)}, most, {Lo: all.Lo ^ most.Lo, Hi: all.Hi ^ most.Hi}}
	}
	if i := slices.Index(landmarks(from), w); i >= 0 {
		return landmarks(to)[i]
	}
	if from < 64 {
		w.Lo = uint64(int64(w.Lo<<(64-from)) >> (64 - from))
	}
	return w
}

// pieces are the parts that shorten keeps of a vector: a start and a length, 0 for a scalar.
var pieces = []struct{ start, length int }{{0, 0}, {1, 0}, {0, 2}, {2, 2}, {0, 4}, {4, 4}}

// shorten changes one vector length throughout the function.
var shorten = &kind{stage: changesValues, alone: true,
	ways: func(v *ir.Value) int { return min(v.Type.Len, 1) * len(pieces) },
	apply: func(d *draft, t target) bool {
		from, piece := t.Type.Len, pieces[t.n]
		keep := max(piece.length, 1)
		if piece.length >= from || piece.start+keep > from {
			return false
		}
		for v := range d.Values {
			shortenPicks(v, from, piece.start, keep)
		}
		d.retype(func(old ir.Type) ir.Type {
			if old.Len == from {
				old.Len = piece.length
			}
			return old
		}, func(words []ir.Word) []ir.Word { return slices.Clone(words[piece.start:][:keep]) })
		return true
	},
}

// shortenPicks brings constant indices and shuffle masks within the shorter vector.
func shortenPicks(v *ir.Value, from, start, keep int) {
	if v.Op == ir.Shuffle && v.Type.Len == from {
		v.Mask = v.Mask[start:][:keep]
	}
	if len(v.Args) == 0 || v.Args[0].Type.Len != from {
		return
	}
	switch index := &v.Args[len(v.Args)-1]; {
	case v.Op == ir.Shuffle:
		v.Mask = slices.Clone(v.Mask)
		for i, pick := range v.Mask {
			v.Mask[i] = pick/from*keep + pick%from%keep
		}
	case (v.Op == ir.ExtractElement || v.Op == ir.InsertElement) && (*index).Op == ir.Const:
		*index = ir.ConstOf((*index).Type, int64((*index).Words[0].Lo%uint64(keep)))
	}
}

// retype changes types and constants, and mends what that breaks. The launch no longer fits.
func (d *draft) retype(change func(ir.Type) ir.Type, constant func([]ir.Word) []ir.Word) {
	leaf := change
	change = func(t ir.Type) ir.Type { return t.Map(leaf) }
	d.launch, d.Result = nil, change(d.Result)
	for i, a := range d.Args {
		a.Type = change(a.Type)
		d.Params[i].Type = a.Type
	}
	for v := range d.Values {
		switch v.Op {
		case ir.Load:
			resizeAccess(v, v.Type, change(v.Type))
		case ir.Store:
			resizeAccess(v, v.Args[0].Type, change(v.Args[0].Type))
		}
	}
	for v := range d.Values {
		v.Type = change(v.Type)
		for i, a := range v.Args {
			switch t := change(a.Type); {
			case t == a.Type:
			case a.Op == ir.Const:
				v.Args[i] = ir.ConstWords(t, constant(a.Words)...)
			case a.Op == ir.Poison:
				v.Args[i] = ir.PoisonOf(t)
			}
		}
	}
	for v := range d.Values {
		d.mend(v)
	}
}

// resizeAccess keeps a lane's element in step with its type.
func resizeAccess(access *ir.Value, from, to ir.Type) {
	if from == to {
		return
	}
	access.Align = min(access.Align, to.Align())
	if ptr := access.Args[len(access.Args)-1]; ptr.Op == ir.GEP && ptr.Stride == from.AllocSize() {
		ptr.Stride = to.AllocSize()
	}
}

// mend fixes an instruction whose operand is now wider, narrower or no vector.
func (d *draft) mend(v *ir.Value) {
	if len(v.Args) == 0 {
		return
	}
	x, form := v.Args[0], v.Op.Info().Form
	switch {
	case form == ir.FormCast && x.Type == v.Type,
		(form == ir.FormReduce || v.Op == ir.ExtractElement || v.Op == ir.Shuffle) && !x.Type.IsVec():
		d.Replace(v, x)
	case v.Op == ir.InsertElement && !x.Type.IsVec():
		d.Replace(v, v.Args[1])
	case v.Op == ir.Trunc && x.Type.Bits < v.Type.Bits:
		v.Op, v.Flags = ir.ZExt, 0
	case (v.Op == ir.ZExt || v.Op == ir.SExt) && x.Type.Bits > v.Type.Bits:
		v.Op, v.Flags = ir.Trunc, 0
	}
}
