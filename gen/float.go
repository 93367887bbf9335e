package gen

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	v2f16, v2bf16, v2f32 = ir.Half.WithLen(2), ir.BFloat.WithLen(2), ir.Float.WithLen(2)

	floatTypes = []ir.Type{
		ir.Float, ir.Float, ir.Float, ir.Float, ir.Float, ir.Half, ir.Half, ir.Half, ir.Half, ir.Double, ir.Double, ir.Double,
		ir.BFloat, ir.BFloat, v2f16, v2f16, v2bf16, v2f32, ir.Double.WithLen(2), ir.Half.WithLen(3),
	}
)

// drawFloatMode gives a kernel its fast-math flags and its denormal and IEEE modes. Most have
// none, since each makes some results free.
func (g *generator) drawFloatMode() {
	if g.chance(30) {
		g.fast = pick(g, ir.NoSignedZeros, ir.NoSignedZeros, ir.NoNaNs, ir.NoNaNs, ir.NoNaNs, ir.NoInfs, ir.NoNaNs|ir.NoSignedZeros,
			ir.NoNaNs|ir.NoInfs|ir.NoSignedZeros, ir.Contract, ir.Contract, ir.Contract|ir.NoSignedZeros, ir.Contract|ir.NoInfs)
		g.fastRate = pick(g, 25, 25, 50, 100)
		if g.chance(6) {
			g.fast, g.fastRate = pick(g, ir.FastMath, ir.AllowReciprocal, ir.ApproxFunc, ir.Reassoc|ir.NoSignedZeros), 15
		}
	}
	if g.target.SPIRV {
		return
	}
	f, flush := g.b.Func, ir.DenormalMode{Output: ir.DenormalPreserveSign, Input: ir.DenormalPreserveSign}
	if g.chance(15) {
		if f.DenormalsF32 = flush; g.chance(40) {
			f.Denormals = flush
		}
	}
	if g.chance(8) {
		f.IEEE = "false"
	}
	if g.chance(5) {
		f.DX10Clamp = "false"
	}
}

// floatNumber is the bits of a float that a rule might care about.
func (g *generator) floatNumber(t ir.Type) uint64 {
	sign, infinity := uint64(g.intn(2))<<(t.Bits-1), t.FloatBits(math.Inf(1))
	fraction := t.FractionBits()
	switch g.intn(16) {
	case 0, 1, 2:
		return sign | t.FloatBits(pick(g, 1.0, 0))
	case 3, 4, 5: // the inline constants
		return sign | t.FloatBits(pick(g, 1, 2, 0.5, 4, 0, 1/(2*math.Pi)))
	case 6:
		return sign | pick(g, infinity, infinity, infinity|1<<(fraction-1), infinity-1)
	case 7: // denormals, some of which are inline as integers, and the least normal
		return pick(g, sign, 0) | pick(g, 1, uint64(g.between(1, 65)), ones(fraction), 1<<fraction)
	case 8:
		return sign | t.FloatBits(math.Ldexp(1, g.between(1-t.MaxExponent(), t.MaxExponent())))
	case 9: // the ends of the integer types and of the narrower floats
		return sign | t.FloatBits(pick(g, 255, 127, 128, 32767, 32768, 65535, 65504, 65520, 1<<24, 1<<31, 1<<32, 1<<63, 0x1p-14, 0x1p-24, 0x1p-126))
	case 10: // next to a round one
		return sign | t.FloatBits(pick(g, 1, 0.5, 2, 1<<31)) + uint64(pick(g, -1, 1))
	case 11:
		if len(g.constants) > 0 {
			return pick(g, 0, sign) ^ pick(g, g.constants...)
		}
	case 12, 13:
		return sign | t.FloatBits(float64(g.between(1, 40))/pick(g, 1.0, 1, 2, 4))
	}
	return sign | t.FloatBits(math.Ldexp(1+float64(g.bits(52)>>12)/(1<<52), g.between(-6, 10)))
}

// real is x in every element. Later constants may echo it.
func (g *generator) real(t ir.Type, x float64) *ir.Value { return g.num(t, int64(t.FloatBits(x))) }

// otherFloat is a float type of t's length, mostly with other elements.
func (g *generator) otherFloat(t ir.Type) ir.Type {
	other := pick(g, ir.Float, ir.Half, ir.Half, ir.Double, ir.BFloat)
	if other == t.Elem() {
		other = pick(g, ir.Float, ir.Float, ir.Double, ir.Half)
	}
	return g.fit(other.WithLen(t.Len))
}

// refloat rounds or extends a float to another type of its length.
func (g *generator) refloat(x *ir.Value, t ir.Type) *ir.Value {
	switch {
	case x.Type == t:
		return x
	case x.Type.Bits == t.Bits:
		return g.refloat(g.refloat(x, ir.Float.WithLen(t.Len)), t)
	case x.Type.Bits < t.Bits:
		return g.typed(ir.FPExt, t, x)
	}
	return g.typed(ir.FPTrunc, t, x)
}

func (g *generator) typed(op ir.Op, t ir.Type, args ...*ir.Value) *ir.Value {
	return g.note(g.b.Typed(op, t, args...))
}

// toFloat converts any number to a float of its length.
func (g *generator) toFloat(x *ir.Value, t ir.Type) *ir.Value {
	switch {
	case x.Type.IsFloat():
		return g.refloat(x, t)
	case x.Type.Bits > 64:
		x = g.zext(x, 64)
	}
	return g.typed(pick(g, ir.SIToFP, ir.UIToFP), t, x)
}

func (g *generator) fpred() ir.FPred { return ir.FPred(g.between(1, int(ir.NumFPreds)-2)) }

func (g *generator) fcmp(p ir.FPred, x, y *ir.Value) *ir.Value { return g.note(g.b.FCmp(p, x, y)) }

// floatSelectIf gives x where the compare holds and else y, in either of its two spellings.
func (g *generator) floatSelectIf(p ir.FPred, a, b, x, y *ir.Value) *ir.Value {
	if g.coin() {
		p, x, y = p^(ir.NumFPreds-1), y, x
	}
	return g.sel(g.fcmp(p, a, b), x, y)
}

func (g *generator) fneg(x *ir.Value) *ir.Value {
	if g.chance(15) { // only the subtraction from -0 is a negation
		return g.op(ir.FSub, g.real(x.Type, pick(g, math.Copysign(0, -1), 0)), x)
	}
	return g.op(ir.FNeg, x)
}

// signed is x under one of the modifiers that an instruction can absorb.
func (g *generator) signed(x *ir.Value) *ir.Value {
	switch g.intn(5) {
	case 0, 1:
		return g.op(ir.FAbs, x)
	case 2:
		return g.fneg(g.op(ir.FAbs, x))
	}
	return g.fneg(x)
}

// modified is x, now and then under a modifier.
func (g *generator) modified(x *ir.Value) *ir.Value {
	if g.chance(20) {
		return g.signed(x)
	}
	return x
}

// float is a value that may have come through a modifier, a conversion or a register's high half.
func (g *generator) float(t ir.Type) *ir.Value {
	switch g.intn(16) {
	case 13:
		return g.modified(g.refloat(g.modified(g.val(g.otherFloat(t))), t))
	case 14:
		if !t.IsVec() && t.Bits < 64 {
			return g.modified(g.extract(g.modified(g.val(t.WithLen(2))), pick(g, 1, 1, 0)))
		}
	case 15:
		return g.modified(g.swizzled(t))
	}
	return g.modified(g.val(t))
}

// floatOperand is such a value, or a constant.
func (g *generator) floatOperand(t ir.Type) *ir.Value {
	if g.chance(30) {
		return g.constant(t)
	}
	return g.float(t)
}

// floatCond is a bool, or a vector of them, that may be loose.
func (g *generator) floatCond(t ir.Type) *ir.Value {
	if g.chance(35) {
		return g.cond(pick(g, t, t.AsInt(), ir.I32))
	}
	return g.fcmp(g.fpred(), g.float(t), g.floatOperand(t))
}

// floatOp is one of the operations that the target has for t, or else the last.
func (g *generator) floatOp(t ir.Type, ops ...ir.Op) ir.Op {
	if op := pick(g, ops...); g.offers(op, t) {
		return op
	}
	return ops[len(ops)-1]
}

func (g *generator) roundingOp(t ir.Type) ir.Op {
	return g.floatOp(t, ir.Ceil, ir.FTrunc, ir.Rint, ir.NearbyInt, ir.Round, ir.Round, ir.RoundEven, ir.Floor)
}

// floatProbe uses v in a way that gets cheaper, or vanishes, if the backend believes that v is
// never a NaN, never negative, never zero or already canonical.
func (g *generator) floatProbe(v *ir.Value) *ir.Value {
	t := v.Type
	switch g.intn(10) {
	case 1:
		return g.fcmp(g.fpred(), v, pick(g, v, g.real(t, 0), g.constant(t)))
	case 2:
		return g.classTest(v)
	case 3:
		return g.op(g.floatOp(t, ir.Canonicalize, ir.FAbs), v)
	case 4:
		return g.clampToUnit(v)
	case 5:
		return g.either(g.floatMinMaxOp(t), v, g.floatOperand(t))
	case 6:
		return g.op(ir.FMul, v, g.real(t, pick(g, 2.0, 4, 0.5, -1, 1)))
	case 7:
		return g.refloat(v, g.otherFloat(t))
	case 8:
		return g.floatSelectIf(g.fpred(), v, g.constant(t), v, g.constant(t))
	}
	return g.signed(v)
}

// sometimesProbed is v, or now and then a use of it.
func (g *generator) sometimesProbed(v *ir.Value) *ir.Value {
	if g.chance(30) {
		return g.floatProbe(v)
	}
	return v
}

func floatArithmetic(g *generator, t ir.Type) *ir.Value {
	return g.either(pick(g, ir.FAdd, ir.FSub, ir.FMul), g.float(t), g.floatOperand(t))
}

func floatChoice(g *generator, t ir.Type) *ir.Value {
	return g.sel(g.floatCond(t), g.floatOperand(t), g.floatOperand(t))
}

func floatUnary(g *generator, t ir.Type) *ir.Value {
	return g.op(g.floatOp(t, ir.Canonicalize, g.roundingOp(t), ir.FAbs, ir.FNeg), g.float(t))
}
