package gen

import "github.com/wavefuzz/wavefuzz/ir"

var castFamily = family{
	name:   "cast",
	about:  "chains of casts, operations on what was just truncated or extended, and bools as one-bit integers",
	shapes: []shape{castChain, afterCast, afterCast, reducedCast, oneBit, oneBit},
	types:  []ir.Type{ir.I32, ir.I32, ir.I64, ir.I16, ir.Vec(2, 32), ir.Vec(2, 16), ir.Vec(3, 32), ir.Vec(4, 16), ir.Vec(2, 64)},
}

// recast is a value, or now and then a constant, at another width.
func (g *generator) recast(t ir.Type) *ir.Value {
	x := g.val(t)
	if g.chance(15) {
		x = g.constant(t)
	}
	return g.cast(x, pick(g, max(t.Bits/2, 8), 8, 16, 32, 64))
}

// castChain is casts that a combiner folds into one, or into none.
func castChain(g *generator, t ir.Type) *ir.Value {
	v := g.recast(t)
	for range g.between(1, 2) {
		v = g.cast(v, pick(g, t.Bits, t.Bits, 32, 16, 64, 1))
	}
	return v
}

func afterCast(g *generator, t ir.Type) *ir.Value {
	x := g.recast(t)
	if g.coin() {
		return g.decide(g.cmp(g.pred(), x, g.operand(x.Type)), t)
	}
	return g.binary(g.binaryOp(), x)
}

func reducedCast(g *generator, t ir.Type) *ir.Value {
	return g.reduce(ir.ReduceAdd+ir.Op(g.intn(int(ir.ReduceUMax-ir.ReduceAdd)+1)), g.recast(g.fit(vectorOf(t))))
}

// oneBit compares bools by order, where true is -1 if signed, or does arithmetic on them.
func oneBit(g *generator, t ir.Type) *ir.Value {
	bit := func() *ir.Value {
		if g.chance(25) {
			return g.zext(g.val(t), 1)
		}
		return g.cond(t)
	}
	x, y := bit(), bit()
	if g.chance(70) {
		return g.decide(g.cmp(g.pred(), x, y), t)
	}
	return g.decide(g.op(g.supported(x.Type, ir.Add, ir.Sub, ir.Mul, g.logicOp()), x, y), t)
}
