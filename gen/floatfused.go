package gen

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

var floatFusedFamily = family{
	name:  "fma",
	about: "fused and mixed-precision multiply-adds, identities, products with powers of two, and division",
	shapes: []shape{
		multiplyAdded, multiplyAdded, mixedPrecision, mixedPrecision, mixedPrecision, identity, identity, doubled, timesPowerOfTwo, timesPowerOfTwo,
		floatQuotient, floatDot, foldedConstants,
	},
	types: floatTypes,
}

// fuse is x*y+z: with one rounding, with two, or with either.
func (g *generator) fuse(x, y, z *ir.Value) *ir.Value {
	switch g.intn(8) {
	case 0, 1, 2, 3:
		return g.op(ir.FMA, x, y, z)
	case 4:
		return g.op(ir.FMulAdd, x, y, z)
	}
	return g.either(pick(g, ir.FAdd, ir.FSub), g.modified(g.op(ir.FMul, x, y)), z)
}

func multiplyAdded(g *generator, t ir.Type) *ir.Value {
	x := g.float(t)
	return g.fuse(x, g.floatOperand(t), g.oneOf(g.floatOperand(t), g.floatOperand(t), g.floatOperand(t), x))
}

// mixedPrecision computes in float on halves, and may round the result back.
func mixedPrecision(g *generator, t ir.Type) *ir.Value {
	narrow, wide := t, ir.Float.WithLen(t.Len)
	if t.Bits > 16 {
		narrow = ir.Half.WithLen(t.Len)
	}
	source := func() *ir.Value {
		if g.chance(30) {
			return g.floatOperand(wide)
		}
		return g.modified(g.refloat(g.float(narrow), wide))
	}
	var v *ir.Value
	switch g.intn(5) {
	case 1:
		v = g.op(pick(g, ir.FMul, ir.FAdd, ir.FSub), source(), source())
	case 2:
		v = g.either(pick(g, ir.FAdd, ir.FSub), g.refloat(g.modified(g.op(ir.FMul, g.float(narrow), g.float(narrow))), wide), source())
	default:
		v = g.fuse(source(), source(), source())
	}
	if g.chance(15) {
		v = g.clampToUnit(v)
	}
	if g.chance(40) {
		return v
	}
	if v = g.refloat(g.modified(v), narrow); g.chance(20) {
		v = g.clampToUnit(v)
	}
	if !t.IsVec() && g.chance(30) {
		return g.op(ir.InsertElement, g.operand(narrow.WithLen(2)), v, i32(g.intn(2)))
	}
	return v
}

// identity is arithmetic that would vanish but for zeros, infinities and NaNs.
func identity(g *generator, t ir.Type) *ir.Value {
	x := g.float(t)
	k := func() *ir.Value {
		return g.splatOrEach(t, func() ir.Word { return ir.Word{Lo: t.FloatBits(pick(g, 0, math.Copysign(0, -1), 1, -1))} })
	}
	var v *ir.Value
	switch op := pick(g, ir.FAdd, ir.FSub, ir.FMul); g.intn(7) {
	case 1:
		v = g.either(pick(g, op, op, ir.FDiv), x, g.modified(x))
	case 2:
		v = g.op(ir.FMA, x, g.oneOf(k(), g.float(t)), g.oneOf(k(), g.modified(x), g.float(t)))
	case 3:
		v = g.either(pick(g, ir.FSub, ir.FAdd), g.either(op, x, g.floatOperand(t)), x)
	case 4:
		arms, first := [2]*ir.Value{k(), g.oneOf(k(), g.float(t))}, g.intn(2)
		v = g.either(op, x, g.sel(g.floatCond(t), arms[first], arms[1-first]))
	case 5: // a product that may be multiplied out
		return g.either(ir.FMul, g.either(pick(g, ir.FAdd, ir.FSub), x, k()), g.float(t))
	default:
		v = g.either(op, x, k())
	}
	if g.coin() {
		return g.either(pick(g, ir.FMul, ir.FAdd), g.modified(v), g.float(t))
	}
	return v
}

// doubled adds a value to itself, which may become a multiply-add or an output modifier.
func doubled(g *generator, t ir.Type) *ir.Value {
	x := g.maybeQuiet(t)
	v := g.oneOf(g.op(ir.FAdd, x, g.nearly(x, g.signed(x))), g.op(ir.FMul, x, g.real(t, pick(g, 2, -2, 4, 0.5))))
	if g.chance(30) {
		return v
	}
	return g.either(pick(g, ir.FAdd, ir.FSub, ir.FMul), v, g.floatOperand(t))
}

// timesPowerOfTwo multiplies or divides by what may become an ldexp or a sum of exponents.
func timesPowerOfTwo(g *generator, t ir.Type) *ir.Value {
	sign := pick(g, 1.0, 1, -1)
	power := func() *ir.Value {
		most := pick(g, 7, 20, t.MaxExponent()+t.FractionBits())
		return g.real(t, mostly(g, sign, -sign, 3)*math.Ldexp(1, min(g.between(-most, most), t.MaxExponent())))
	}
	switch op := pick(g, ir.FMul, ir.FMul, ir.FDiv); g.intn(4) {
	case 1:
		return g.op(op, g.float(t), power())
	case 2:
		n := t.WithBits(pick(g, 32, 32, 16, 64, 8))
		return g.op(op, g.constant(t), g.toFloat(g.op(ir.Shl, g.num(n, pick[int64](g, 1, 1, 2, 8)), g.below(n, pick(g, n.Bits, 8))), t))
	default:
		return g.either(op, g.float(t), g.sel(g.floatCond(t), power(), power()))
	}
}

func floatQuotient(g *generator, t ir.Type) *ir.Value {
	g.budget -= 2 * t.Elems() // its expansion takes llc's time
	switch g.intn(8) {
	case 1, 2:
		return g.op(ir.FDiv, g.real(t, pick(g, 1.0, -1)), g.float(t))
	case 3:
		return g.op(ir.FDiv, g.floatOperand(t), g.modified(g.op(ir.Sqrt, g.float(t))))
	case 4:
		return g.either(g.floatOp(t, ir.FRem, ir.FDiv), g.float(t), g.floatOperand(t))
	}
	return g.either(ir.FDiv, g.float(t), g.floatOperand(t))
}

// floatDot sums the products of two vectors' halves in float.
func floatDot(g *generator, t ir.Type) *ir.Value {
	pair := v2f16
	if t.Kind == ir.KindBFloat {
		pair = v2bf16
	}
	x, y, sum := g.val(pair), g.val(pair), g.floatOperand(ir.Float)
	for i := range 2 {
		sum = g.fuse(g.refloat(g.extract(x, i), ir.Float), g.refloat(g.extract(y, mostly(g, i, 1-i)), ir.Float), sum)
	}
	return sum
}

// foldedConstants gives an operation nothing but constants, so that llc computes it.
func foldedConstants(g *generator, t ir.Type) *ir.Value {
	op := g.floatOp(t, pick(g, simpleIntrinsics...), pick(g, simpleIntrinsics...), g.floatMinMaxOp(t), ir.Canonicalize, ir.FMed3, ir.FDiv, ir.FMA)
	slots := op.Info().Operands
	args := make([]*ir.Value, len(slots))
	for i, s := range slots {
		args[i] = g.constant(s.Type(t, ir.Void))
	}
	return g.op(op, args...)
}
