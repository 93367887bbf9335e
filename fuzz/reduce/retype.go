package reduce

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

var usualWidths = []int{32, 16, 8, 64}

// rewidth changes one width throughout the module.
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
			if old.Bits == from && old.IsInt() {
				old.Bits = to
			}
			return old
		}, func(w ir.Word) ir.Word { return rewidthWord(w, from, to) }, 0)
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
		w.Lo = uint64(w.Signed(from))
	}
	return w
}

var usualFloats = []ir.Type{ir.Float, ir.Half}

// refloat changes one float type throughout the module.
var refloat = &kind{stage: changesValues, alone: true,
	ways: times(len(usualFloats), func(v *ir.Value) bool { return v.Type.IsFloat() && v.Type.Elem() != ir.Float }),
	apply: func(d *draft, t target) bool {
		from, to := t.Type.Elem(), usualFloats[t.n]
		d.retype(func(old ir.Type) ir.Type {
			if old.Elem() == from {
				return to.WithLen(old.Len)
			}
			return old
		}, func(w ir.Word) ir.Word { return ir.Word{Lo: to.FloatBits(from.FloatValue(w.Lo))} }, 0)
		return true
	},
}

// pieces are the parts that shorten keeps of a vector: a start and a length, 0 for a scalar.
var pieces = []struct{ start, length int }{{0, 0}, {1, 0}, {0, 2}, {2, 2}, {0, 4}, {4, 4}}

// shorten changes one vector length throughout the module.
var shorten = &kind{stage: changesValues, alone: true,
	ways: func(v *ir.Value) int { return min(v.Type.Len, 1) * len(pieces) },
	apply: func(d *draft, t target) bool {
		from, piece := t.Type.Len, pieces[t.n]
		keep := max(piece.length, 1)
		if piece.length >= from || piece.start+keep > from {
			return false
		}
		for v := range d.entry.Module().Values {
			shortenPicks(v, from, piece.start, keep)
		}
		d.retype(func(old ir.Type) ir.Type {
			if old.Len == from {
				old.Len = piece.length
			}
			return old
		}, func(w ir.Word) ir.Word { return w }, piece.start)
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

// retype changes types, and fixes what that breaks. A constant keeps its elements from a start on,
// each converted. The launch no longer fits.
func (d *draft) retype(leaf func(ir.Type) ir.Type, convert func(ir.Word) ir.Word, start int) {
	d.launch = nil
	for _, d.Func = range d.entry.Module().Funcs {
		d.retypeBody(func(t ir.Type) ir.Type { return t.Map(leaf) }, convert, start)
	}
}

func (d *draft) retypeBody(change func(ir.Type) ir.Type, convert func(ir.Word) ir.Word, start int) {
	d.Result = change(d.Result)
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
			case a.Op == ir.Const && !t.IsAggregate():
				words := make([]ir.Word, t.Elems())
				for e := range words {
					words[e] = convert(a.Words[start+e])
				}
				v.Args[i] = ir.ConstWords(t, words...)
			case a.IsLiteral():
				v.Args[i] = ir.PoisonOf(t)
			}
		}
	}
	for v := range d.Values {
		d.fix(v)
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

// fix fixes an instruction whose operand is now wider, narrower or no vector.
func (d *draft) fix(v *ir.Value) {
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
	case v.Op == ir.FPTrunc && x.Type.Bits < v.Type.Bits:
		v.Op = ir.FPExt
	case v.Op == ir.FPExt && x.Type.Bits > v.Type.Bits:
		v.Op = ir.FPTrunc
	case v.Op == ir.Trunc && x.Type.Bits < v.Type.Bits:
		v.Op, v.Flags = ir.ZExt, 0
	case (v.Op == ir.ZExt || v.Op == ir.SExt) && x.Type.Bits > v.Type.Bits:
		v.Op, v.Flags = ir.Trunc, 0
	}
}
