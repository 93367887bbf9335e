package gen

import "github.com/wavefuzz/wavefuzz/ir"

var compareFamily = family{
	name:  "compare",
	about: "compares of results, of bits and of other compares; selects of constants; arithmetic on bools",
	shapes: []shape{
		testedResult, testedResult, testedBit, comparePair, comparePair, comparedChoice, foldedChoice, foldedChoice,
		nestedChoice, boolGraph, threeWay, comparedNarrow, comparedNarrow,
	},
	types:   []ir.Type{ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I64, ir.I16, ir.I16, ir.I8, ir.Vec(2, 16), ir.Vec(2, 32)},
	uniform: []int{0, 30, 70, 100},
}

// decide puts a bool to one of its uses.
func (g *generator) decide(c *ir.Value, t ir.Type) *ir.Value {
	t.Len = c.Type.Len
	switch g.intn(6) {
	case 3, 4:
		return g.sel(c, g.operand(t), g.operand(t))
	case 5:
		if !t.IsVec() && g.regions < maxRegions && g.coin() {
			return g.ifElse(c, t, func() *ir.Value { return g.stored(g.operand(t)) })
		}
	}
	return g.cast(c, t.Bits)
}

// testedResult compares a result with zero or with an operand, for which a scalar instruction's
// own flag may stand in.
func testedResult(g *generator, t ir.Type) *ir.Value {
	x := g.val(t)
	var v *ir.Value
	switch g.intn(6) {
	case 4:
		v = g.convert(pick(g, constantField, absolute, logicGraph, fused)(g, t), t)
	case 5:
		v = g.apply(g.supported(t, elementwise...), x)
	default:
		v = g.binary(g.binaryOp(), x)
	}
	if g.chance(30) {
		g.store(v)
	}
	if g.chance(25) {
		return g.decide(g.cmp(g.pred(), v, pick(g, x, g.constant(t))), t)
	}
	if v.Type.Bits > 32 && g.chance(30) {
		v = g.zext(g.shift(ir.LShr, v, pick(g, 0, 32)), 32)
	}
	return g.decide(g.cmpImm(pick(g, ir.EQ, ir.NE, g.pred()), v, int64(g.near(0))), t)
}

func testedBit(g *generator, t ir.Type) *ir.Value {
	bit := g.mask(t, g.position(t.Bits), mostly(g, 1, 2))
	if g.chance(25) {
		bit = g.bit(t)
	}
	return g.decide(g.cmp(pick(g, ir.EQ, ir.NE, g.pred()), g.op(ir.And, g.val(t), bit), pick(g, g.num(t, 0), bit)), t)
}

// comparePair joins two compares that share an operand, as range checks do.
func comparePair(g *generator, t ir.Type) *ir.Value {
	x, y, p := g.val(t), g.operand(t), g.pred()
	first := g.cmp(p, x, y)
	if p = pick(g, p, g.pred()); g.coin() {
		x = g.val(t)
	} else {
		y = g.operand(t)
	}
	if g.chance(20) {
		return g.decide(g.sel(first, g.cmp(p, x, y), ir.ConstOf(first.Type, int64(g.intn(2)))), t)
	}
	return g.decide(g.op(g.logicOp(), first, g.cmp(p, x, y)), t)
}

// comparedChoice compares an extended bool or a choice of constants with one of its values.
func comparedChoice(g *generator, t ir.Type) *ir.Value {
	a, b := g.constant(t), g.constant(t)
	if g.coin() {
		return g.decide(g.cmpImm(g.pred(), g.cast(g.carryBit(t), t.Bits), pick[int64](g, 0, -1, 1)), t)
	}
	return g.decide(g.cmp(pick(g, ir.EQ, ir.NE, g.pred()), g.sel(g.carryBit(t), a, b), pick(g, a, b)), t)
}

// foldedChoice applies an operation with a constant to a choice of constants.
func foldedChoice(g *generator, t ir.Type) *ir.Value {
	v := g.sel(g.cond(t), g.constant(t), mostly(g, g.constant, g.val)(t))
	if g.chance(35) {
		v = g.cast(v, pick(g, 32, 16, 64, 8))
	}
	if g.coin() {
		return g.apply(g.supported(v.Type, elementwise...), v)
	}
	return g.either(pick(g, ir.Add, ir.Sub, ir.Mul, g.logicOp(), g.minMaxOp()), v, g.constant(v.Type))
}

func nestedChoice(g *generator, t ir.Type) *ir.Value {
	x, y := g.val(t), g.operand(t)
	c := g.cmp(g.pred(), x, y)
	inner := g.sel(pick(g, c, g.cond(t)), pick(g, x, g.operand(t)), pick(g, y, g.binary(g.binaryOp(), x)))
	return g.sel(pick(g, c, g.not(c)), pick(g, inner, x), pick(g, y, inner, g.constant(t)))
}

func boolGraph(g *generator, t ir.Type) *ir.Value {
	return g.decide(g.graph(t.WithBits(1), func(x, y *ir.Value) *ir.Value {
		switch g.intn(8) {
		case 5:
			return g.cmp(mostly(g, pick(g, ir.EQ, ir.NE), g.pred()), x, y)
		case 6, 7:
			return g.either(g.supported(x.Type, ir.Add, ir.Sub, ir.Mul, g.minMaxOp(), ir.UAddSat, ir.SSubSat), x, y)
		}
		return g.either(g.logicOp(), x, y)
	}), t)
}

func threeWay(g *generator, t ir.Type) *ir.Value {
	x, y, out := g.rangedOperand(t), g.operand(t), t.WithBits(pick(g, 32, 8, 16, 64))
	if op := pick(g, ir.SCmp, ir.UCmp); g.can(op) && !g.avoids(op, t) && g.coin() {
		return g.note(g.b.Typed(op, out, x, y))
	}
	return g.op(ir.Sub, g.cast(g.cmp(g.pred(), x, y), out.Bits), g.cast(g.cmp(g.pred(), x, y), out.Bits))
}

// comparedNarrow compares values that fit fewer bits, or a value with a constant that fits 16.
func comparedNarrow(g *generator, t ir.Type) *ir.Value {
	x, y := g.narrowOperands(t, g.ext())
	switch g.intn(4) {
	case 1:
		y = g.num(t, int64(g.limit(t.Bits)))
	case 2:
		x, y = g.val(t), g.num(t, pick[int64](g, 0x7fff, 0x8000, 0xffff, -0x8000, -0x8001, 0x10000, -17, 65))
	case 3:
		x, y = g.imm(ir.Add, x, int64(g.limit(t.Bits))), g.num(t, int64(g.limit(t.Bits)))
	}
	if g.chance(20) {
		x, y = y, x
	}
	return g.decide(g.cmp(g.pred(), x, y), t)
}
