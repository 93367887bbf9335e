package gen

import "github.com/wavefuzz/wavefuzz/ir"

var floatPackedFamily = family{
	name:  "fpacked",
	about: "vectors of floats: packed operations with swizzles, modifiers and constants by element; reductions; calls",
	shapes: []shape{
		packedFloats, packedFloats, packedFloats, elementsApart, elementsApart, floatReduced, anyFloatShape, anyFloatShape, anyFloatShape, passedFloats,
	},
	types: []ir.Type{
		v2f16, v2f16, v2f16, v2f16, v2bf16, v2bf16, v2f32, v2f32, v2f32, ir.Half.WithLen(4), ir.Half.WithLen(3), ir.BFloat.WithLen(4),
		ir.BFloat.WithLen(3), ir.Float.WithLen(4), ir.Float.WithLen(3), ir.Double.WithLen(2), ir.Half.WithLen(8),
	},
}

// passedFloats goes through a call, in which narrow elements share registers.
func passedFloats(g *generator, t ir.Type) *ir.Value {
	if t = floatVectorOf(t); !g.mayCall() {
		return packedFloats(g, t)
	}
	h := g.newCallee()
	x := h.given(g.input(t))
	return g.call(h.returning(h.oneOf(x, h.op(ir.FNeg, x), h.shuffle(x, x, g.picks(t.Len, t.Len)))), h)
}

func floatVectorOf(t ir.Type) ir.Type { return t.WithLen(max(t.Len, 2)) }

// packedOperand has its elements swapped or repeated, or modifiers on only some.
func (g *generator) packedOperand(t ir.Type) *ir.Value {
	switch g.intn(8) {
	case 1:
		x := g.val(t)
		return g.shuffle(x, g.signed(x), g.picks(t.Len, 2*t.Len))
	case 2:
		if t.Len <= 4 {
			return g.modified(g.build(t, func(int) *ir.Value { return g.floatOperand(t.Elem()) }))
		}
	case 3:
		x := g.float(t.Elem())
		return g.modified(g.shuffle(g.hide(g.op(ir.InsertElement, ir.PoisonOf(t), x, i32(0))), ir.PoisonOf(t), make([]int, t.Len)))
	case 4:
		return g.constant(t)
	case 5:
		longer := g.fit(t.WithLen(min(2*t.Len, 8)))
		return g.shuffle(g.modified(g.val(longer)), ir.PoisonOf(longer), g.picks(t.Len, longer.Len))
	}
	return g.modified(g.swizzled(t))
}

func packedFloats(g *generator, t ir.Type) *ir.Value {
	t = floatVectorOf(t)
	x, y := g.packedOperand(t), g.packedOperand(t)
	var v *ir.Value
	if g.chance(25) {
		v = g.op(ir.FMA, x, y, g.packedOperand(t))
	} else {
		v = g.op(pick(g, ir.FAdd, ir.FMul, ir.FSub, g.floatMinMaxOp(t), g.floatMinMaxOp(t), ir.CopySign), x, y)
	}
	if v = g.modified(v); g.chance(25) {
		v = g.extract(v, g.intn(t.Len))
	}
	return g.sometimesProbed(v)
}

// elementsApart computes each element on its own, so that one result lands beside another.
func elementsApart(g *generator, t ir.Type) *ir.Value {
	pair, compute := t.WithLen(2), pick(g, generalFloatShapes...)
	v := g.build(pair, func(int) *ir.Value {
		return g.convert(mostly(g, compute, (*generator).floatOperand)(g, t.Elem()), t.Elem())
	})
	if g.chance(25) {
		return g.op(ir.InsertElement, v, g.float(t.Elem()), g.below(ir.I32, 2))
	}
	return g.sometimesProbed(v)
}

func floatReduced(g *generator, t ir.Type) *ir.Value {
	t = floatVectorOf(t)
	switch op := ir.ReduceFAdd + ir.Op(g.intn(int(ir.ReduceFMaximum-ir.ReduceFAdd)+1)); {
	case !g.offers(op, t):
		return packedFloats(g, t)
	case len(op.Info().Operands) == 2:
		return g.op(op, g.floatOperand(t.Elem()), g.packedOperand(t))
	default:
		return g.op(op, g.packedOperand(t))
	}
}

// anyFloatShape does on vectors what the other families mostly do on scalars.
func anyFloatShape(g *generator, t ir.Type) *ir.Value {
	other := pick(g, &floatSignFamily, &floatClampFamily, &floatCompareFamily, &floatFusedFamily, &floatConvertFamily, &floatMathFamily)
	return pick(g, other.shapes...)(g, t.WithLen(min(t.Len, 4)))
}
