package gen

import "github.com/wavefuzz/wavefuzz/ir"

var vectorFamily = family{
	name:  "vector",
	about: "vectors of all widths: elementwise operations, shuffles, variable indices, bitcasts, bool vectors and reductions",
	shapes: []shape{
		elementwiseOperation, elementwiseOperation, elementwiseOperation, specialElements, specialElements, shuffled, shuffled,
		indexed, indexed, reduced, reduced, reinterpreted, reinterpreted, boolVector, resized, choice,
	},
	types: []ir.Type{
		ir.Vec(2, 32), ir.Vec(2, 32), ir.Vec(2, 32), ir.Vec(4, 32), ir.Vec(3, 32), ir.Vec(2, 16), ir.Vec(2, 16), ir.Vec(4, 16), ir.Vec(4, 16), ir.Vec(3, 16),
		ir.Vec(4, 8), ir.Vec(4, 8), ir.Vec(2, 8), ir.Vec(3, 8), ir.Vec(8, 8), ir.Vec(2, 64), ir.Vec(2, 64),
		ir.Vec(8, 16), ir.Vec(8, 32), ir.Vec(16, 8), ir.Vec(5, 16), ir.Vec(6, 8), ir.Vec(5, 32), ir.Vec(3, 64),
	},
}

// vectorOf is t, or a vector of it.
func vectorOf(t ir.Type) ir.Type {
	if t.IsVec() {
		return t
	}
	return ir.Vec(2, min(container(t.Bits), 64))
}

// swizzled is a value whose elements may come from other places, or be partly constant.
func (g *generator) swizzled(t ir.Type) *ir.Value {
	if !t.IsVec() {
		return g.val(t)
	}
	switch g.intn(8) {
	case 4:
		return g.shuffle(g.val(t), ir.PoisonOf(t), g.picks(t.Len, t.Len))
	case 5:
		return g.shuffle(g.val(t), g.operand(t), g.picks(t.Len, 2*t.Len))
	case 6:
		if t.Len <= 4 {
			return g.build(t, func(int) *ir.Value { return g.operand(t.Elem()) })
		}
	case 7:
		return g.op(ir.InsertElement, g.operand(t), g.operand(t.Elem()), i32(g.intn(t.Len)))
	}
	return g.val(t)
}

// oneElement now and then keeps a single element, so that the others are not demanded.
func (g *generator) oneElement(v *ir.Value) *ir.Value {
	if !v.Type.IsVec() || g.chance(65) {
		return v
	}
	x := g.extract(v, g.intn(v.Type.Len))
	if g.coin() {
		return g.either(pick(g, ir.Add, ir.Sub, g.logicOp()), x, g.extract(v, g.intn(v.Type.Len)))
	}
	return x
}

func elementwiseOperation(g *generator, t ir.Type) *ir.Value {
	if t = vectorOf(t); t.Len > 4 && g.chance(70) {
		return g.oneElement(g.binary(g.binaryOp(), g.swizzled(t)))
	}
	return g.oneElement(g.apply(g.supported(t, elementwise...), g.swizzled(t)))
}

// specialElements applies a constant that is an identity or absorbs in only some elements.
func specialElements(g *generator, t ir.Type) *ir.Value {
	t = vectorOf(t)
	k := each(t, func() ir.Word { return ir.Word{Lo: pick(g, 0, ones(64), 1, g.number(min(t.Bits, 64)))} })
	return g.oneElement(g.either(pick(g, g.logicOp(), g.logicOp(), g.logicOp(), ir.Add, ir.Sub, ir.Mul, g.minMaxOp()), g.swizzled(t), k))
}

func shuffled(g *generator, t ir.Type) *ir.Value {
	t = vectorOf(t)
	out := g.fit(ir.Vec(min(pick(g, t.Len, t.Len, 2, 4, 2*t.Len, 3), 16), t.Bits))
	v := g.shuffle(g.swizzled(t), g.operand(t), g.picks(out.Len, 2*t.Len))
	if g.coin() {
		return g.binary(g.binaryOp(), v)
	}
	return v
}

// indexed reads or writes an element by a variable index.
func indexed(g *generator, t ir.Type) *ir.Value {
	t = vectorOf(t)
	index := func() *ir.Value {
		defer g.setScalar(g.scalar || g.chance(30))()
		if t.Len > 2 && g.chance(25) {
			k := g.between(1, t.Len/2)
			return g.imm(ir.Add, g.below(ir.I32, t.Len-k), int64(k))
		}
		return g.below(ir.Int(pick(g, 32, 32, 32, 64, 16, 8)), t.Len)
	}
	v := g.operand(t)
	if g.coin() {
		if v = g.op(ir.InsertElement, v, g.operand(t.Elem()), index()); g.chance(70) {
			return g.oneElement(v)
		}
	}
	return g.op(ir.ExtractElement, v, index())
}

// reduce folds a vector with an intrinsic, or else by adding up its elements.
func (g *generator) reduce(op ir.Op, x *ir.Value) *ir.Value {
	if !g.avoids(op, x.Type) {
		return g.op(op, x)
	}
	v := g.extract(x, 0)
	for i := 1; i < min(x.Type.Len, 4); i++ {
		v = g.op(ir.Add, v, g.extract(x, i))
	}
	return v
}

func reduced(g *generator, t ir.Type) *ir.Value {
	x := g.swizzled(vectorOf(t))
	if g.chance(25) {
		x = g.cast(x, pick(g, 32, 16, 8))
	}
	return g.reduce(ir.ReduceAdd+ir.Op(g.intn(int(ir.ReduceUMax-ir.ReduceAdd)+1)), x)
}

// reinterpreted computes on the same bits at two element widths.
func reinterpreted(g *generator, t ir.Type) *ir.Value {
	t = vectorOf(t)
	other := ir.Int(pick(g, 32, 16, 8, 64))
	if other.Len = t.TotalBits() / other.Bits; other.Len == 1 {
		other.Len = 0
	}
	if !canBitcast(t, other) || g.fit(other) != other || other.Len > 16 {
		return shuffled(g, t)
	}
	x := pick(g, g.swizzled, func(t ir.Type) *ir.Value { return g.binary(g.binaryOp(), g.val(t)) })(t)
	v := g.binary(g.binaryOp(), g.bitcast(x, other))
	switch g.intn(3) {
	case 1:
		return g.oneElement(g.bitcast(v, t))
	case 2:
		return g.cast(v, max(8, other.Bits/2))
	}
	return g.oneElement(v)
}

func boolVector(g *generator, t ir.Type) *ir.Value {
	t = vectorOf(t)
	c := g.cond(t)
	switch g.intn(6) {
	case 1:
		c = g.shuffle(c, g.cond(t), g.picks(t.Len, 2*t.Len))
	case 2:
		c = g.op(ir.InsertElement, c, g.cond(t.Elem()), i32(g.intn(t.Len)))
	case 3:
		if op := pick(g, ir.ReduceOr, ir.ReduceAnd, ir.ReduceXor); !g.avoids(op, c.Type) {
			c = g.op(op, c)
		}
	case 4:
		if !g.target.SPIRV && !g.target.GlobalISel {
			return g.cast(g.bitcast(c, ir.Int(t.Len)), 32)
		}
	case 5:
		c = g.op(ir.ExtractElement, c, pick(g, i32(g.intn(t.Len)), g.below(ir.I32, t.Len)))
	}
	return g.decide(c, t)
}
