package gen

import "github.com/wavefuzz/wavefuzz/ir"

var wideFamily = family{
	name:  "wide",
	about: "64- and 128-bit operations on operands with special halves, with shifts around the half's width",
	shapes: []shape{
		wideOperation, wideOperation, wideOperation, wideShift, wideShift, wideCompare, wideCompare, wideConstant, wideConstant,
		usedCarry, multiplyAdd, counted, funnel,
	},
	types: []ir.Type{
		ir.I64, ir.I64, ir.I64, ir.I64, ir.I64, ir.I64, ir.I64, ir.I64, ir.I64, ir.I128, ir.I128,
		ir.Vec(2, 64), ir.Vec(2, 64), ir.Int(96), ir.Int(65), ir.Int(48),
	},
}

// halved is a value with a half that is zero, all ones, a constant, a sign or of other uniformity.
func (g *generator) halved(t ir.Type) *ir.Value {
	if t.Bits < 16 {
		return g.val(t)
	}
	half := g.fit(t.WithBits(container(t.Bits) / 2))
	switch g.intn(9) {
	case 2, 3:
		return g.cast(g.val(half), t.Bits)
	case 4:
		return g.shift(ir.Shl, g.cast(g.val(half), t.Bits), half.Bits)
	case 5:
		return g.op(pick(g, ir.And, ir.Or), g.val(t), g.mask(t, pick(g, 0, half.Bits), half.Bits))
	case 6:
		return g.join([]*ir.Value{g.zext(g.operand(half), t.Bits), g.shift(ir.Shl, g.cast(g.operand(half), t.Bits), half.Bits)})
	case 7:
		if t.IsScalar() && ordinary(t) {
			return g.bitcast(g.build(ir.Vec(2, half.Bits), func(int) *ir.Value { return g.operand(half) }), t)
		}
	case 8:
		return g.cast(g.cond(half), t.Bits)
	}
	return g.val(t)
}

// oneHalf now and then keeps only a part of v, so that the rest is not demanded.
func (g *generator) oneHalf(v *ir.Value) *ir.Value {
	if v.Type.Bits < 16 || g.chance(60) {
		return v
	}
	half := container(v.Type.Bits) / 2
	return g.zext(g.shift(pick(g, ir.LShr, ir.AShr), v, pick(g, 0, g.near(half))), pick(g, half, half, 16, 8))
}

func wideOperation(g *generator, t ir.Type) *ir.Value {
	if g.coin() {
		return g.oneHalf(g.apply(g.supported(t, elementwise...), g.halved(t)))
	}
	return g.oneHalf(g.op(pick(g, ir.Add, ir.Sub, ir.Mul, g.logicOp(), g.minMaxOp()), g.halved(t), g.halved(t)))
}

func wideShift(g *generator, t ir.Type) *ir.Value {
	x := g.halved(t)
	if g.chance(25) {
		x = g.rangedOperand(t)
	}
	v := g.op(g.shiftOp(), x, pick(g, g.amount, func(t ir.Type) *ir.Value { return g.below(t, t.Bits) })(t))
	if g.chance(25) {
		v = g.either(pick(g, ir.Add, ir.Or), v, g.halved(t))
	}
	return g.oneHalf(v)
}

func wideCompare(g *generator, t ir.Type) *ir.Value {
	x := g.halved(t)
	if g.chance(35) { // a carry, spelled as a compare
		v := g.op(pick(g, ir.Add, ir.Sub), x, pick(g, g.halved, g.constant)(t))
		g.store(v)
		return g.decide(g.cmp(pick(g, ir.ULT, ir.UGT, g.pred()), v, pick(g, x, x, v.Args[1], g.num(t, 0))), t)
	}
	return g.decide(g.cmp(g.pred(), x, pick(g, g.halved, g.constant)(t)), t)
}

// wideConstant uses a constant that one instruction may or may not be able to hold.
func wideConstant(g *generator, t ir.Type) *ir.Value {
	k := g.splatOrEach(t, func() ir.Word {
		half := func() uint64 { return pick(g, 0, ones(32), 1<<31, g.number(32), g.number(32)) & ones(32) }
		return ir.Word{Lo: half()<<32 | half(), Hi: pick(g, 0, ones(64))}
	})
	if g.chance(20) {
		return g.sel(g.cond(t), k, g.operand(t))
	}
	return g.oneHalf(g.either(pick(g, ir.Add, ir.Sub, ir.Mul, g.logicOp(), g.logicOp(), g.minMaxOp()), g.val(t), k))
}
