package gen

import "github.com/wavefuzz/wavefuzz/ir"

var knownBitsFamily = family{
	name:   "knownbits",
	about:  "any operation on operands with known bits, under a user that folds if the result's bits are known",
	shapes: []shape{probedOperation, probedOperation, probedOperation, probedProduct, probedIntrinsic, assumed},
	types:  []ir.Type{ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I16, ir.I16, ir.I8, ir.Vec(2, 16), ir.Vec(2, 32), ir.Vec(4, 8)},
}

// rangedOperand is a value, often with some of its high or low bits known to be zeros, ones or equal.
func (g *generator) rangedOperand(t ir.Type) *ir.Value {
	switch g.intn(12) {
	case 5, 6, 7:
		return g.ranged(t, g.narrowWidth(t), g.ext())
	case 8:
		return g.op(ir.Or, g.val(t), g.mask(t, g.narrowWidth(t)-1, t.Bits))
	case 9:
		return g.shift(ir.Shl, g.ranged(t, g.narrowWidth(t), g.ext()), g.position(t.Bits))
	case 10:
		return g.op(pick(g, ir.And, ir.Or), g.val(t), g.constant(t))
	case 11:
		return g.constant(t)
	}
	return g.val(t)
}

// probe uses v in a way that gets cheaper, or vanishes, if the backend believes some of its bits known.
func (g *generator) probe(v *ir.Value) *ir.Value {
	t := v.Type
	n := max(1, pick(g, g.position(t.Bits), g.narrowWidth(t), t.Bits-1))
	switch g.intn(10) {
	case 1:
		return g.shift(pick(g, ir.LShr, ir.AShr), v, n)
	case 2:
		return g.inReg(v, n, ir.SExt)
	case 3:
		return g.cmpImm(g.pred(), v, pick(g, 0, -1, int64(ones(n)), -1<<min(n, 63)))
	case 4:
		return g.op(pick(g, ir.And, ir.Or, ir.Xor, ir.Add), v, g.mask(t, min(n, t.Bits-1), pick(g, 1, 8, t.Bits)))
	case 5:
		return g.op(ir.Mul, v, g.ranged(t, min(24, t.Bits/2+8), g.ext()))
	case 6, 7:
		return g.cast(v, g.fit(t.WithBits(min(2*container(t.Bits), 64))).Bits)
	case 8:
		return g.cast(g.zext(v, max(8, container(t.Bits)/2)), t.Bits)
	case 9:
		return g.binary(pick(g, g.minMaxOp(), ir.AShr, ir.Add), v)
	}
	return g.low(v, n)
}

func probedOperation(g *generator, t ir.Type) *ir.Value {
	op, x := g.supported(t, elementwise...), g.rangedOperand(t)
	if op.Info().Form == ir.FormOverflow {
		return g.useCarry(g.overflow(op, x, g.rangedOperand(t)))
	}
	if op.Is(ir.Commutes) || op == ir.Sub || op == ir.USubSat || op == ir.SSubSat {
		return g.probe(g.either(op, x, g.rangedOperand(t)))
	}
	return g.probe(g.apply(op, x))
}

// probedProduct multiplies factors whose signs and sizes are known, as the 24-bit nodes' rules use both.
func probedProduct(g *generator, t ir.Type) *ir.Value {
	factor := func() *ir.Value {
		n := g.between(1, min(t.Bits, 24))
		switch g.intn(4) {
		case 1:
			return g.op(ir.Or, g.val(t), g.mask(t, n-1, t.Bits))
		case 2:
			return g.num(t, ir.Word{Lo: g.number(n)}.Signed(n))
		}
		return g.ranged(t, n, g.ext())
	}
	v := g.op(ir.Mul, factor(), factor())
	if g.chance(30) {
		v = g.op(ir.Add, v, factor())
	}
	return g.probe(v)
}

func probedIntrinsic(g *generator, t ir.Type) *ir.Value {
	return g.probe(pick(g, productIntrinsic, fieldIntrinsic, permuted, lanePosition, clamped, bitScan)(g, t))
}

// assumed tells the backend a range by llvm.assume. The range holds, but cannot be seen otherwise.
func assumed(g *generator, t ir.Type) *ir.Value {
	t = wordType(t)
	n := min(g.narrowWidth(t), t.Bits-1)
	y := g.val(t)
	x := g.op(ir.Sub, g.op(ir.Add, g.low(g.val(t), n), y), g.op(ir.Freeze, y))
	if !g.target.SPIRV {
		g.op(ir.Assume, g.cmpImm(ir.ULE, x, int64(ones(n))))
	}
	if g.coin() {
		return g.divide(g.divideOp(), x, g.ranged(t, n, ir.ZExt))
	}
	return g.probe(x)
}
