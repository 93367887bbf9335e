package gen

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

var floatMathFamily = family{
	name:  "fmath",
	about: "rounding, fract, ldexp, frexp, sqrt, the elementary functions, and amdgcn's own float intrinsics",
	shapes: []shape{
		rounded, rounded, rounded, fraction, fraction, scaled, scaled, scaled, takenApart, takenApart, root, hardwareOperation, hardwareOperation,
		anyIntrinsic, elementary, floatAcrossLanes,
	},
	types: floatTypes,
}

func rounded(g *generator, t ir.Type) *ir.Value {
	v := g.op(g.roundingOp(t), g.maybeQuiet(t))
	if g.chance(20) {
		v = g.op(g.roundingOp(t), g.modified(v))
	}
	return g.sometimesProbed(v)
}

// fraction is x - floor(x), kept below 1 and guarded as OpenCL's fract has it, or nearly.
func fraction(g *generator, t ir.Type) *ir.Value {
	x := g.float(t)
	v := g.op(ir.FSub, x, g.op(mostly(g, ir.Floor, ir.FTrunc), x))
	if g.chance(85) {
		least, _ := g.floatOrder(t)
		v = g.op(least, v, g.num(t, int64(t.FloatBits(1))-mostly[int64](g, 1, 0, 2)))
	}
	if g.chance(70) {
		v = g.floatSelectIf(mostly(g, ir.Unordered, g.fpred()), x, pick(g, g.real(t, 0), x), mostly(g, x, g.constant(t)), v)
	}
	if g.chance(30) {
		v = g.floatSelectIf(ir.Equal, g.op(ir.FAbs, x), g.real(t, math.Inf(1)), g.real(t, 0), v)
	}
	return v
}

// scaled is ldexp, by an exponent of any width that may lie far outside the type's range.
func scaled(g *generator, t ir.Type) *ir.Value {
	if !g.offers(ir.Ldexp, t) {
		return timesPowerOfTwo(g, t)
	}
	n := t.WithBits(mostly(g, 32, 16, 16, 64, 8))
	exponent := func() *ir.Value {
		reach := pick(g, 4, t.MaxExponent(), 2*t.MaxExponent()+t.FractionBits())
		return g.oneOf(g.rangedOperand(n), g.ranged(n, g.between(3, 9), ir.SExt), g.num(n, int64(g.between(-reach, reach))))
	}
	v := g.op(ir.Ldexp, g.floatOperand(t), exponent())
	if g.chance(20) {
		v = g.op(ir.Ldexp, g.modified(v), exponent())
	}
	return g.sometimesProbed(v)
}

// takenApart is frexp, of which either part may go unused.
func takenApart(g *generator, t ir.Type) *ir.Value {
	x := g.floatOperand(t)
	if g.offers(ir.FrexpExp, t) && g.chance(25) {
		return g.typed(ir.FrexpExp, ir.Int(min(t.Bits, 32)), x)
	}
	if !g.offers(ir.Frexp, t) {
		return floatUnary(g, t)
	}
	pair := g.typed(ir.Frexp, ir.Struct(t, t.WithBits(mostly(g, 32, 16))), x)
	if g.chance(60) {
		exponent := g.note(g.b.Field(pair, 1))
		if g.chance(40) {
			return g.cast(exponent, pick(g, 32, 16, 64))
		}
	}
	return g.sometimesProbed(g.note(g.b.Field(pair, 0)))
}

func root(g *generator, t ir.Type) *ir.Value {
	g.budget -= 3 * t.Elems()
	x := g.float(t)
	v := g.op(ir.Sqrt, x)
	if g.chance(25) { // as a library guards its domain
		return g.floatSelectIf(ir.Less|pick(g, 0, ir.Unordered), x, g.real(t, 0), pick(g, g.real(t, math.NaN()), g.constant(t)), v)
	}
	return g.sometimesProbed(v)
}

// hardwareOperation is one of amdgcn's exact intrinsics.
func hardwareOperation(g *generator, t ir.Type) *ir.Value {
	if t == ir.Float && g.can(ir.FMulLegacy) && g.chance(40) {
		v := g.either(ir.FMulLegacy, g.float(t), g.floatOperand(t))
		if g.chance(30) {
			return g.either(ir.FAdd, v, g.floatOperand(t))
		}
		return v
	}
	return g.op(g.floatOp(t, ir.Fract, ir.FrexpMant, ir.Canonicalize, ir.FAbs), g.floatOperand(t))
}

// elementary is a function whose result is only near the exact one, so nothing else uses it.
func elementary(g *generator, t ir.Type) *ir.Value {
	op := pick(g, ir.Exp, ir.Exp2, ir.Exp10, ir.Log, ir.Log2, ir.Log10, ir.Sin, ir.Cos, ir.Pow, ir.PowI,
		ir.Rcp, ir.Rcp, ir.Rsq, ir.AMDSqrt, ir.AMDExp2, ir.AMDLog2, ir.AMDSin, ir.AMDCos)
	needsLibrary := t.Bits == 64 && !g.target.SPIRV && !op.Is(ir.AMDGCNOnly) && op != ir.PowI
	if !g.offers(op, t) || g.out.start == nil || needsLibrary {
		return root(g, t)
	}
	args := []*ir.Value{g.floatOperand(t)}
	switch op {
	case ir.Pow:
		args = append(args, g.floatOperand(t))
	case ir.PowI:
		args = append(args, i32(g.between(-3, 5)))
	}
	v := g.hide(g.op(op, args...))
	if g.chance(25) {
		v = g.hide(g.op(pick(g, ir.FNeg, ir.FAbs), v))
	}
	g.store(v)
	return args[0]
}

// floatAcrossLanes gives a float operation a DPP move or a readfirstlane to absorb.
func floatAcrossLanes(g *generator, t ir.Type) *ir.Value {
	if !g.can(ir.UpdateDPP) {
		return floatArithmetic(g, t)
	}
	x := g.bitcast(g.modified(g.input(ir.Float)), ir.I32)
	if g.chance(25) {
		x = g.op(ir.ReadFirstLane, x)
	} else {
		old := g.num(ir.I32, int64(ir.Float.FloatBits(pick(g, 0, math.Copysign(0, -1), 1, math.Inf(1), math.Inf(-1)))))
		x = g.op(ir.UpdateDPP, old, x, i32(g.dppControl()), i32(pick(g, 15, g.intn(16))), i32(15), boolean(g.coin()))
	}
	return g.either(pick(g, ir.FAdd, ir.FSub, ir.FMul, g.floatMinMaxOp(ir.Float)), g.modified(g.bitcast(x, ir.Float)), g.float(ir.Float))
}
