package gen

import "github.com/wavefuzz/wavefuzz/ir"

var floatSignFamily = family{
	name:  "fsign",
	about: "fneg and fabs folded into what is around them, copysign between types, and bit tricks on floats",
	shapes: []shape{
		signedResult, signedResult, signedResult, signedArms, signedArms, copiedSign, copiedSign, copiedSign, signBits, signBits, signedHalves,
	},
	types: floatTypes,
}

// signedResult negates an operation that the negation may be pushed through.
func signedResult(g *generator, t ir.Type) *ir.Value {
	v := pick(g, floatArithmetic, floatArithmetic, multiplyAdded, floatExtreme, floatUnary, floatMedian, refloated, fromInteger,
		floatChoice, hardwareOperation, scaled, floatQuotient)(g, t)
	if !v.Type.IsFloat() {
		return v
	}
	if v = g.signed(v); g.chance(40) {
		return g.either(pick(g, ir.FMul, ir.FAdd, ir.FSub), v, g.floatOperand(v.Type))
	}
	return v
}

// signedArms selects between values under the same modifier, which may move out of the select.
func signedArms(g *generator, t ir.Type) *ir.Value {
	op, x := pick(g, ir.FNeg, ir.FAbs), g.val(t)
	arms := [2]*ir.Value{g.op(op, x), g.constant(t)}
	switch g.intn(4) {
	case 1:
		arms[1] = g.op(mostly(g, op, ir.FNeg, ir.FAbs), g.val(t))
	case 2:
		arms[1] = x
	}
	c, first := g.oneOf(g.floatCond(t), g.fcmp(g.fpred(), x, g.constant(t))), g.intn(2)
	v := g.modified(g.sel(c, arms[first], arms[1-first]))
	if g.coin() {
		return g.either(pick(g, ir.FMul, ir.FAdd), v, g.float(t))
	}
	return v
}

// copiedSign takes the magnitude or the sign from another type, a constant or a shifted integer.
func copiedSign(g *generator, t ir.Type) *ir.Value {
	part := func() *ir.Value {
		switch g.intn(8) {
		case 0, 1, 2:
			return g.refloat(g.modified(g.val(g.otherFloat(t))), t)
		case 3:
			return g.constant(t)
		case 4:
			return g.bitcast(g.op(ir.Shl, g.val(t.AsInt()), g.amount(t.AsInt())), t)
		case 5:
			return g.op(ir.CopySign, g.floatOperand(t), g.input(t))
		}
		return g.modified(g.input(t))
	}
	v := g.op(ir.CopySign, pick(g, part, func() *ir.Value { return g.floatOperand(t) })(), part())
	if g.chance(20) {
		return g.refloat(v, g.otherFloat(t))
	}
	return g.sometimesProbed(v)
}

// flipSign sets, clears or flips sign bits with integer logic, in all elements or in some.
func (g *generator) flipSign(x *ir.Value) *ir.Value {
	t, op := x.Type, g.logicOp()
	word := func() ir.Word {
		sign := uint64(1) << (t.Bits - 1)
		mask := mostly(g, sign, sign>>(t.Bits/2), sign|sign>>(t.Bits/2), 0, sign>>1)
		if op == ir.And {
			mask = ^mask
		}
		return ir.Word{Lo: mask}
	}
	return g.op(op, x, g.splatOrEach(t, word))
}

// signBits does by hand what fneg, fabs and copysign do, on the way into a float operation or a select.
func signBits(g *generator, t ir.Type) *ir.Value {
	as := t.AsInt()
	if t.TotalBits() <= 64 && ordinary(ir.Int(t.TotalBits())) && g.coin() {
		as = ir.Int(t.TotalBits())
	} else if t == ir.Double && g.coin() {
		as = ir.Vec(2, 32)
	}
	bits := func() *ir.Value { return g.bitcast(g.modified(g.input(t)), as) }
	v := g.flipSign(bits())
	switch g.intn(6) {
	case 1:
		v = g.sel(g.cond(pick(g, as, ir.I32)), v, g.oneOf(bits(), g.flipSign(bits())))
	case 2:
		v = g.either(mostly(g, ir.Or, ir.Xor), v, g.flipSign(bits()))
	case 3:
		return g.cmp(g.pred(), v, g.bitcast(g.constant(t), as))
	case 4:
		return g.op(pick(g, ir.LShr, ir.AShr), v, g.amount(as))
	}
	if v = g.modified(g.bitcast(v, t)); g.chance(60) {
		return g.either(pick(g, ir.FAdd, ir.FMul), v, g.floatOperand(t))
	}
	return v
}

// signedHalves puts a float together from parts with modifiers, or takes one apart.
func signedHalves(g *generator, t ir.Type) *ir.Value {
	whole, parts := ir.Double, v2f32
	if t.Bits < 64 && g.chance(60) {
		whole, parts = ir.Float, g.fit(pick(g, v2f16, v2f16, v2bf16))
	}
	if g.coin() {
		v := g.build(parts, func(int) *ir.Value { return g.modified(g.input(parts.Elem())) })
		return g.either(ir.FMul, g.signed(g.bitcast(v, whole)), g.floatOperand(whole))
	}
	v := g.bitcast(g.signed(g.input(whole)), parts)
	if g.chance(60) {
		v = g.extract(v, g.intn(2))
	}
	return g.either(pick(g, ir.FAdd, ir.FMul), g.modified(v), g.floatOperand(v.Type))
}
