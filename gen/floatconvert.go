package gen

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

var floatConvertFamily = family{
	name:  "fconvert",
	about: "conversions between floats and integers of all widths: in chains, saturating, from bytes, and packed",
	shapes: []shape{
		refloated, refloated, computedElsewhere, fromInteger, fromInteger, fromByte, toInteger, toInteger, saturatedInteger, saturatedInteger,
		thereAndBack, thereAndBack, packedConversion,
	},
	types: floatTypes,
}

// refloated comes to t through one or two other float types.
func refloated(g *generator, t ir.Type) *ir.Value {
	v := g.float(g.otherFloat(t))
	if g.chance(35) {
		v = g.modified(g.refloat(v, g.otherFloat(t)))
	}
	return g.refloat(v, t)
}

// computedElsewhere does one operation in another type, which may or may not be the same as in t.
func computedElsewhere(g *generator, t ir.Type) *ir.Value {
	other := g.otherFloat(t)
	moved := func() *ir.Value { return g.refloat(g.float(t), other) }
	if g.coin() {
		return g.refloat(g.op(g.floatOp(other, ir.Sqrt, ir.Canonicalize, g.roundingOp(other), ir.FAbs, ir.FNeg), moved()), t)
	}
	op := pick(g, ir.FAdd, ir.FMul, ir.FSub, ir.FDiv, g.floatMinMaxOp(other))
	return g.refloat(g.either(op, moved(), g.oneOf(moved(), g.constant(other))), t)
}

// integerFor is an integer type of t's length.
func (g *generator) integerFor(t ir.Type) ir.Type {
	return g.fit(t.WithBits(pick(g, 32, 32, 32, 64, 64, 16, 16, 8, mostly(g, 32, 1, 24, 33, 4))))
}

func fromInteger(g *generator, t ir.Type) *ir.Value {
	n := g.integerFor(t)
	if n.Bits == 1 || g.chance(10) {
		return g.toFloat(g.cast(g.cond(t), pick(g, 1, n.Bits)), t)
	}
	return g.toFloat(g.rangedOperand(n), t)
}

// fromByte converts one byte of a word, for which there is an instruction.
func fromByte(g *generator, t ir.Type) *ir.Value {
	if t.IsVec() {
		return g.toFloat(g.cast(g.swizzled(t.WithBits(8)), pick(g, 8, 32, 16)), t)
	}
	x := g.byteSource(pick(g, ir.I32, ir.I32, ir.I64))
	if x.Type.IsScalar() && g.chance(40) {
		x = g.shift(g.shiftOp(), x, g.position(x.Type.Bits))
	}
	return g.toFloat(g.part(x, g.intn(8), mostly(g, 8, 16), ir.Int(pick(g, 32, 32, 16, 64)), mostly(g, ir.ZExt, ir.SExt)), t)
}

// integerOf converts x. Out of range, that is poison or the nearest integer.
func (g *generator) integerOf(x *ir.Value, n ir.Type) *ir.Value {
	op := g.floatOp(x.Type, ir.FPToSISat, ir.FPToUISat, ir.FPToUI, ir.FPToSI)
	return g.typed(op, n, x)
}

func toInteger(g *generator, t ir.Type) *ir.Value {
	x, n := g.float(t), g.integerFor(t)
	switch g.intn(8) {
	case 1:
		x = g.op(g.roundingOp(t), x)
	case 2: // to the nearest, as one instruction has it
		x = g.op(ir.Floor, g.op(ir.FAdd, x, g.real(t, 0.5)))
	case 3:
		if op := pick(g, ir.LRound, ir.LRint, ir.LLRound, ir.LLRint); g.offers(op, t) && !t.IsVec() {
			if op == ir.LLRound || op == ir.LLRint || n != ir.I32 {
				n = ir.I64
			}
			return g.typed(op, n, x)
		}
	}
	v := g.integerOf(x, n)
	if n.Bits >= 8 && g.chance(30) {
		return g.cast(g.either(pick(g, g.logicOp(), ir.Add, g.minMaxOp()), v, g.constant(n)), pick(g, 32, 64, 16))
	}
	return v
}

// saturatedInteger clamps to an integer's range, before the conversion or after it.
func saturatedInteger(g *generator, t ir.Type) *ir.Value {
	x, width, ext := g.float(t), pick(g, 8, 16, 16, 32), g.ext()
	n := t.WithBits(pick(g, 32, 2*width))
	if g.coin() {
		return g.zext(g.saturate(g.integerOf(x, n), min(width, n.Bits), ext), pick(g, width, n.Bits))
	}
	lo, hi := 0.0, math.Ldexp(1, width)-1
	if ext == ir.SExt {
		lo, hi = -math.Ldexp(1, width-1), math.Ldexp(1, width-1)-1
	}
	return g.integerOf(g.floatClamp(x, g.real(t, lo), g.real(t, hi)), t.WithBits(pick(g, width, n.Bits)))
}

// thereAndBack converts and converts back, which is nothing or a rounding if the ranges allow.
func thereAndBack(g *generator, t ir.Type) *ir.Value {
	n := g.integerFor(t)
	if n.Bits == 1 || g.coin() {
		return g.toFloat(g.integerOf(g.float(t), n), mostly(g, t, g.otherFloat(t)))
	}
	v := g.toFloat(g.ranged(n, g.near(pick(g, t.FractionBits()+1, 8, 16, n.Bits)), g.ext()), t)
	switch g.intn(4) {
	case 1:
		return g.refloat(v, g.otherFloat(t))
	case 2:
		return g.floatProbe(v)
	}
	return g.integerOf(v, pick(g, n, g.integerFor(t)))
}

// packedConversion makes two halves of two floats.
func packedConversion(g *generator, t ir.Type) *ir.Value {
	if op := pick(g, ir.CvtPkRTZ, ir.CvtPkRTZ, ir.CvtPkNormI16, ir.CvtPkNormU16); g.can(op) && g.chance(40) {
		v := g.op(op, g.floatOperand(ir.Float), g.floatOperand(ir.Float))
		if v.Type.IsFloat() {
			return g.sometimesProbed(v)
		}
		return v
	}
	pair, from := g.fit(pick(g, v2f16, v2bf16)), pick(g, ir.Float, ir.Float, t.Elem())
	if g.chance(25) {
		return g.build(ir.Vec(2, 16), func(int) *ir.Value { return g.integerOf(g.float(from), ir.I16) })
	}
	return g.sometimesProbed(g.build(pair, func(int) *ir.Value { return g.refloat(g.floatOperand(from), pair.Elem()) }))
}
