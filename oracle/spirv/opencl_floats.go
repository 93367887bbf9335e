package spirv

import (
	"math"
	"slices"
)

// openCLFloats has the float instructions of the extended set OpenCL.std.
var openCLFloats = withFastForms([]opcode{
	{name: "acos", code: openCL + 0, lower: oneFloat, op: ofOne(math.Acos)},
	{name: "acosh", code: openCL + 1, lower: oneFloat, op: ofOne(math.Acosh)},
	{name: "acospi", code: openCL + 2, lower: oneFloat, op: ofOne(overPi(math.Acos))},
	{name: "asin", code: openCL + 3, lower: oneFloat, op: ofOne(math.Asin)},
	{name: "asinh", code: openCL + 4, lower: oneFloat, op: ofOne(math.Asinh)},
	{name: "asinpi", code: openCL + 5, lower: oneFloat, op: ofOne(overPi(math.Asin))},
	{name: "atan", code: openCL + 6, lower: oneFloat, op: ofOne(math.Atan)},
	{name: "atanh", code: openCL + 8, lower: oneFloat, op: ofOne(math.Atanh)},
	{name: "atanpi", code: openCL + 9, lower: oneFloat, op: ofOne(overPi(math.Atan))},
	{name: "cbrt", code: openCL + 11, lower: oneFloat, op: ofOne(math.Cbrt)},
	{name: "ceil", code: openCL + 12, lower: oneFloat, op: ofOne(math.Ceil)},
	{name: "cos", code: openCL + 14, lower: oneFloat, op: ofOne(math.Cos)},
	{name: "cosh", code: openCL + 15, lower: oneFloat, op: ofOne(hyperbolic(math.Cosh))},
	{name: "cospi", code: openCL + 16, lower: oneFloat, op: ofOne(cosPi)},
	{name: "erfc", code: openCL + 17, lower: oneFloat, op: ofOne(math.Erfc)},
	{name: "erf", code: openCL + 18, lower: oneFloat, op: ofOne(math.Erf)},
	{name: "exp", code: openCL + 19, lower: oneFloat, op: ofOne(exp)},
	{name: "exp2", code: openCL + 20, lower: oneFloat, op: ofOne(math.Exp2)},
	{name: "exp10", code: openCL + 21, lower: oneFloat, op: ofOne(exp10)},
	{name: "expm1", code: openCL + 22, lower: oneFloat, op: ofOne(math.Expm1)},
	{name: "floor", code: openCL + 25, lower: oneFloat, op: ofOne(math.Floor)},
	{name: "lgamma", code: openCL + 35, lower: oneFloat, op: ofOne(logGamma)},
	{name: "log", code: openCL + 37, lower: oneFloat, op: ofOne(log)},
	{name: "log2", code: openCL + 38, lower: oneFloat, op: ofOne(log2)},
	{name: "log10", code: openCL + 39, lower: oneFloat, op: ofOne(log10)},
	{name: "log1p", code: openCL + 40, lower: oneFloat, op: ofOne(math.Log1p)},
	{name: "logb", code: openCL + 41, lower: oneFloat, op: ofOne(math.Logb)},
	{name: "rint", code: openCL + 53, lower: oneFloat, op: ofOne(math.RoundToEven)},
	{name: "round", code: openCL + 55, lower: oneFloat, op: ofOne(math.Round)},
	{name: "rsqrt", code: openCL + 56, lower: oneFloat, op: ofOne(rsqrt)},
	{name: "sin", code: openCL + 57, lower: oneFloat, op: ofOne(math.Sin)},
	{name: "sinh", code: openCL + 59, lower: oneFloat, op: ofOne(hyperbolic(math.Sinh))},
	{name: "sinpi", code: openCL + 60, lower: oneFloat, op: ofOne(sinPi)},
	{name: "sqrt", code: openCL + 61, lower: oneFloat, op: ofOne(math.Sqrt)},
	{name: "tan", code: openCL + 62, lower: oneFloat, op: ofOne(math.Tan)},
	{name: "tanh", code: openCL + 63, lower: oneFloat, op: ofOne(math.Tanh)},
	{name: "tanpi", code: openCL + 64, lower: oneFloat, op: ofOne(func(a float64) float64 { return sinPi(a) / cosPi(a) })},
	{name: "tgamma", code: openCL + 65, lower: oneFloat, op: ofOne(math.Gamma)},
	{name: "trunc", code: openCL + 66, lower: oneFloat, op: ofOne(math.Trunc)},
	{name: "degrees", code: openCL + 96, lower: oneFloat, op: ofOne(func(a float64) float64 { return a * (180 / math.Pi) })},
	{name: "radians", code: openCL + 100, lower: oneFloat, op: ofOne(func(a float64) float64 { return a * (math.Pi / 180) })},
	{name: "sign", code: openCL + 103, lower: oneFloat, op: ofOne(signOf)},

	{name: "atan2", code: openCL + 7, lower: twoFloats, op: ofTwo(math.Atan2)},
	{name: "atan2pi", code: openCL + 10, lower: twoFloats, op: ofTwo(func(a, b float64) float64 { return math.Atan2(a, b) / math.Pi })},
	{name: "fdim", code: openCL + 24, lower: twoFloats, op: ofTwo(positiveDifference)},
	{name: "fmod", code: openCL + 29, lower: twoFloats, op: ofTwo(math.Mod)},
	{name: "hypot", code: openCL + 32, lower: twoFloats, op: ofTwo(math.Hypot)},
	{name: "pow", code: openCL + 48, lower: twoFloats, op: ofTwo(pow)},
	{name: "powr", code: openCL + 50, lower: twoFloats, op: ofTwo(powr)},
	{name: "remainder", code: openCL + 51, lower: twoFloats, op: ofTwo(math.Remainder)},
	{name: "step", code: openCL + 101, lower: twoFloats, op: ofTwo(func(edge, a float64) float64 { return float64(bit(!(a < edge))) })},

	{name: "fabs", code: openCL + 23, lower: oneFloat, op: total(func(x *alu) { x.unary(x.from.magnitude) })},
	{name: "copysign", code: openCL + 13, lower: twoFloats, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return a&^x.sign() | b&x.sign() })
	})},
	{name: "nextafter", code: openCL + 47, lower: twoFloats, op: total(func(x *alu) { x.binary(x.nextAfter) })},
	{name: "nan", code: openCL + 46, lower: intToFloat, op: total(func(x *alu) {
		x.unary(func(uint64) uint64 { return x.to.nan() })
	})},
	{name: "fma", code: openCL + 26, lower: threeFloats, op: fusedMultiplyAdd},
	{name: "mad", code: openCL + 42, lower: threeFloats, op: disputed(ofThree(func(x *alu, a, b, c float64) float64 {
		if x.reading&unfusedMad != 0 {
			return x.float(x.rounded(a*b)) + c
		}
		return x.to.fused(a, b, c)
	}))},
	{name: "mix", code: openCL + 99, lower: threeFloats, op: ofThree(func(_ *alu, a, b, t float64) float64 { return a + (b-a)*t })},
	{name: "smoothstep", code: openCL + 102, lower: threeFloats, op: unless(func(from, to, a float64) bool { return !(from < to) || math.IsNaN(a) },
		ofThree(func(_ *alu, from, to, a float64) float64 {
			t := min(max((a-from)/(to-from), 0), 1)
			return t * t * (3 - 2*t)
		}))},

	{name: "fmax", code: openCL + 27, lower: twoFloats, op: floatMax},
	{name: "fmin", code: openCL + 28, lower: twoFloats, op: floatMin},
	{name: "fmax_common", code: openCL + 97, lower: twoFloats, op: unless(eitherIsNotFinite, floatMax)},
	{name: "fmin_common", code: openCL + 98, lower: twoFloats, op: unless(eitherIsNotFinite, floatMin)},
	{name: "maxmag", code: openCL + 43, lower: twoFloats, op: byMagnitude(+1)},
	{name: "minmag", code: openCL + 44, lower: twoFloats, op: byMagnitude(-1)},
	{name: "fclamp", code: openCL + 95, lower: threeFloats, op: unless(func(_, lo, hi float64) bool { return lo > hi },
		disputed(ofThree(func(x *alu, a, lo, hi float64) float64 { return x.extreme(-1, x.extreme(+1, a, lo), hi) })))},

	// No exponent beyond ±4096 changes a result, and a larger one could overflow.
	{name: "ldexp", code: openCL + 34, lower: floatAndInt, op: withInt(func(a float64, n int) float64 { return math.Ldexp(a, min(max(n, -4096), 4096)) })},
	{name: "pown", code: openCL + 49, lower: floatAndInt, op: withInt(func(a float64, n int) float64 { return pow(a, float64(n)) })},
	{name: "rootn", code: openCL + 54, lower: floatAndInt, op: withInt(root)},
	{name: "ilogb", code: openCL + 33, lower: floatToInt, op: intOf(func(a, _ float64) int { return math.Ilogb(a) })},

	{name: "frexp", code: openCL + 31, lower: alsoStores(1, kindInt, intOf(exponentOf)), op: ofOne(mantissa)},
	{name: "modf", code: openCL + 45, lower: alsoStores(1, kindFloat, ofOne(math.Trunc)), op: ofOne(fractionalPart)},
	{name: "fract", code: openCL + 30, lower: alsoStores(1, kindFloat, ofOne(math.Floor)), op: total(func(x *alu) { x.unary(x.fract) })},
	{name: "sincos", code: openCL + 58, lower: alsoStores(1, kindFloat, ofOne(math.Cos)), op: ofOne(math.Sin)},
	{name: "lgamma_r", code: openCL + 36, lower: alsoStores(1, kindInt, intOf(gammaSign)), op: ofOne(logGamma)},
	{name: "remquo", code: openCL + 52, lower: alsoStores(2, kindInt, intOf(lowQuotient)), op: ofTwo(math.Remainder)},

	{name: "cross", code: openCL + 104, lower: cross},
	{name: "distance", code: openCL + 105, lower: distance},
	{name: "length", code: openCL + 106, lower: length},
	{name: "normalize", code: openCL + 107, lower: normalize},
	{name: "fast_distance", code: openCL + 108, lower: distance},
	{name: "fast_length", code: openCL + 109, lower: length},
	{name: "fast_normalize", code: openCL + 110, lower: normalize},
})

// withFastForms adds the half_ and native_ forms, which an ideal device computes as well as the others.
func withFastForms(rows []opcode) []opcode {
	plain := append(slices.Clone(rows),
		opcode{name: "divide", lower: twoFloats, op: floatDivide},
		opcode{name: "recip", lower: oneFloat, op: ofOne(func(a float64) float64 { return 1 / a })})
	code := uint32(openCL + 67)
	for _, prefix := range []string{"half_", "native_"} {
		for _, name := range []string{"cos", "divide", "exp", "exp2", "exp10", "log", "log2", "log10", "powr", "recip", "rsqrt", "sin", "sqrt", "tan"} {
			row := plain[slices.IndexFunc(plain, func(o opcode) bool { return o.name == name })]
			row.name, row.code = prefix+name, code
			rows, code = append(rows, row), code+1
		}
	}
	return rows
}

var floatMin, floatMax = extremum(-1), extremum(+1)

func disputed(op *scalarOp) *scalarOp {
	op.disputed = true
	return op
}

// unless is op, but undefined on some operands.
func unless(undefined func(a, b, c float64) bool, op *scalarOp) *scalarOp {
	partial := *op
	partial.undefinedIf = func(x *alu) uint64 {
		return x.where(func(a, b, c uint64) bool { return undefined(x.float(a), x.float(b), x.float(c)) })
	}
	return &partial
}

func eitherIsNotFinite(a, b, _ float64) bool {
	return !(max(math.Abs(a), math.Abs(b)) <= math.MaxFloat64)
}

// extreme is the number that lies further in a direction. A NaN, even a signalling one, loses.
func (x *alu) extreme(direction, a, b float64) float64 {
	tieGoesToB := x.reading&secondZero != 0 || x.reading&orderedZeros != 0 && math.Signbit(direction*a)
	if math.IsNaN(a) || direction*b > direction*a || a == b && tieGoesToB {
		return b
	}
	return a
}

func extremum(direction float64) *scalarOp {
	return disputed(ofThree(func(x *alu, a, b, _ float64) float64 { return x.extreme(direction, a, b) }))
}

func byMagnitude(direction float64) *scalarOp {
	return disputed(ofThree(func(x *alu, a, b, _ float64) float64 {
		switch p, q := direction*math.Abs(a), direction*math.Abs(b); {
		case p > q:
			return a
		case q > p:
			return b
		}
		return x.extreme(direction, a, b)
	}))
}

func (x *alu) nextAfter(a, b uint64) uint64 {
	switch p, q := x.float(a), x.float(b); {
	case math.IsNaN(p) || math.IsNaN(q):
		return x.to.nan()
	case p == q:
		return b
	case p == 0:
		return b&x.sign() | 1
	case (p < q) == (p > 0):
		return a + 1
	}
	return a - 1
}

// fract stays below 1.
func (x *alu) fract(a uint64) uint64 {
	v := x.float(a)
	if v == 0 || math.IsInf(v, 0) || math.IsNaN(v) {
		return x.rounded(fractionalPart(v))
	}
	return min(x.rounded(v-math.Floor(v)), x.rounded(1)-1)
}

func withInt(f func(a float64, n int) float64) *scalarOp {
	return total(func(x *alu) { x.binary(func(a, n uint64) uint64 { return x.rounded(f(x.float(a), int(int32(n)))) }) })
}

func intOf(f func(a, b float64) int) *scalarOp {
	return total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return uint64(f(x.float(a), x.float(b))) }) })
}
