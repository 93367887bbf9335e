package amdgcn

import "math"

// What the float operations compute in one lane.

func (x *alu) sum(a, b float64) float64 {
	switch {
	case x.to == fp64:
		return a + b
	case a == -b && x.rounding == downward: // gives a negative zero
		return -(-a - b)
	}
	return oddSum(a, b)
}

// oddSum rounds to odd, so that rounding again to a narrower format does no harm.
func oddSum(a, b float64) float64 {
	s := a + b
	part := s - a
	lost := (a - (s - part)) + (b - part)
	if bits := math.Float64bits(s); lost > 0 || lost < 0 {
		return math.Float64frombits(bits - (bits^math.Float64bits(lost))>>63 | 1)
	}
	return s
}

func fadd(x *alu, a, b, _ float64) float64    { return x.sum(a, b) }
func fsub(x *alu, a, b, _ float64) float64    { return x.sum(a, -b) }
func fsubrev(x *alu, a, b, _ float64) float64 { return x.sum(b, -a) }
func fmul(_ *alu, a, b, _ float64) float64    { return a * b }

// fma rounds once. The product of two narrow floats is exact.
func fma(x *alu, a, b, c float64) float64 {
	if x.to == fp64 {
		return math.FMA(a, b, c)
	}
	return x.sum(float64(a*b), c)
}

// mad rounds the product too.
func mad(x *alu, a, b, c float64) float64 { return x.sum(x.round(a*b, x.to, true), c) }

// The legacy operations take zero times anything to be zero.
func mulLegacy(_ *alu, a, b, _ float64) float64 {
	if a == 0 || b == 0 {
		return 0
	}
	return a * b
}

func legacy(f floatFunc) floatFunc {
	return func(x *alu, a, b, c float64) float64 {
		switch {
		case a != 0 && b != 0:
			return f(x, a, b, c)
		case x.reading&otherZero != 0:
			return c
		}
		return x.sum(0, c)
	}
}

// step rounds an intermediate result of an operation that may instead round only once.
func (x *alu) step(v float64, f format) float64 {
	if x.reading&roundsOnce != 0 {
		return v
	}
	return x.round(v, f, f != bf16 && x.mode.flushesResult(f))
}

func fmaMix(x *alu, a, b, c float64) float64 { return x.step(fma(x, a, b, c), fp32) }

// madMix has no single-precision denormals.
func madMix(x *alu, a, b, c float64) float64 {
	exact := func(v float64) float64 { return x.round(v, fp32, true) }
	return x.step(x.sum(exact(exact(a)*exact(b)), exact(c)), fp32)
}

func dot2(x *alu, a, b, c float64) float64 {
	low, high := float64(a*b), float64(x.floats[3][x.lane]*x.floats[4][x.lane])
	if x.reading&roundsOnce != 0 {
		return x.sum(low+high, c)
	}
	return x.sum(x.step(x.sum(c, x.step(low, x.to)), x.to), x.step(high, x.to))
}

func isSignalling(v float64) bool { return math.IsNaN(v) && math.Float64bits(v)&quietBit == 0 }

func quiet(v float64) float64 { return math.Float64frombits(math.Float64bits(v) | quietBit) }

// number is the minimum or maximum of two values, one of which is a NaN.
func (x *alu) number(a, b float64) float64 {
	switch ieee := x.mode&modeIEEE != 0; {
	case ieee && isSignalling(a):
		return quiet(a)
	case ieee && isSignalling(b):
		return quiet(b)
	case math.IsNaN(b):
		return a
	}
	return b
}

func fmin(x *alu, a, b, _ float64) float64 {
	if math.IsNaN(a) || math.IsNaN(b) {
		return x.number(a, b)
	}
	return min(a, b)
}

func fmax(x *alu, a, b, _ float64) float64 {
	if math.IsNaN(a) || math.IsNaN(b) {
		return x.number(a, b)
	}
	return max(a, b)
}

// firstNaN is the result of minimum and maximum when either source is a NaN.
func firstNaN(a, b, otherwise float64) float64 {
	switch {
	case isSignalling(a), math.IsNaN(a) && !isSignalling(b):
		return quiet(a)
	case math.IsNaN(b):
		return quiet(b)
	}
	return otherwise
}

func minimum(_ *alu, a, b, _ float64) float64 { return firstNaN(a, b, min(a, b)) }
func maximum(_ *alu, a, b, _ float64) float64 { return firstNaN(a, b, max(a, b)) }

// then applies second to the third source and what first makes of the other two.
func then(first, second floatFunc) floatFunc {
	return func(x *alu, a, b, c float64) float64 { return second(x, first(x, a, b, 0), c, 0) }
}

// fmed3 orders the zeros. The manuals' pseudo-code finds the largest with a compare that does not.
func fmed3(x *alu, a, b, c float64) float64 {
	switch largest := max(a, b, c); {
	case math.IsNaN(largest):
		return fmin(x, fmin(x, a, b, 0), c, 0)
	case x.reading&otherZero == 0:
		return max(min(a, b), min(max(a, b), c))
	case largest == a:
		return max(b, c)
	case largest == b:
		return max(a, c)
	}
	return max(a, b)
}

func unary(f func(float64) float64) floatFunc {
	return func(_ *alu, a, _, _ float64) float64 { return f(a) }
}

// fract stays below 1, and a NaN keeps its payload.
func fract(x *alu, a, _, _ float64) float64 {
	below1 := 1 - 0.5/float64(uint64(1)<<layouts[x.to].fraction)
	if math.IsNaN(a) || math.IsInf(a, 0) {
		return a * 0
	}
	return min(x.sum(a, -math.Floor(a)), below1)
}

func ldexp(x *alu, a, exponent, _ float64) float64 {
	if x.to != fp64 { // far enough for any narrow result, which must not be rounded here
		exponent = min(max(exponent, -400), 400)
	}
	return math.Ldexp(a, int(exponent))
}

func mantissa(v float64) float64 {
	fraction, _ := math.Frexp(v)
	return fraction
}

func exponentOf(v float64) float64 {
	_, exponent := math.Frexp(v)
	return float64(exponent)
}

// sine and cosine take whole turns. The argument is reduced exactly, so that their zeros are exact.
func sine(turns float64) float64 {
	r := turns - math.RoundToEven(turns)
	switch {
	case turns == 0:
		return turns
	case math.Abs(r) > 0.25:
		r = math.Copysign(0.5, r) - r
	}
	return math.Sin(2 * math.Pi * r)
}

func cosine(turns float64) float64 { return sine(0.25 - math.Abs(turns-math.RoundToEven(turns))) }

// normalized maps the range from lowest to 1 onto the integers up to scale.
func normalized(lowest, scale float64) floatFunc {
	return unary(func(v float64) float64 { return math.RoundToEven(min(max(v, lowest), 1) * scale) })
}

func byteOf(n int) floatFunc {
	return func(_ *alu, a, _, _ float64) float64 { return float64(u32(a) >> (8 * n) & 0xff) }
}

// class tests a value against a mask of ten classes.
func class(x *alu, a, mask, _ float64) float64 {
	var n int // how far the class is from the zeros
	switch magnitude := math.Abs(a); {
	case math.IsNaN(a):
		return float64(u32(mask) >> bit(!isSignalling(a)) & 1)
	case math.IsInf(a, 0):
		n = 3
	case magnitude >= layouts[x.in.src[0].format].leastNormal():
		n = 2
	case magnitude > 0:
		n = 1
	}
	if math.Signbit(a) {
		n = -1 - n
	}
	return float64(u32(mask) >> (6 + n) & 1)
}

// cube gives one of a cube map's face, its two coordinates, and twice the major axis.
func cube(which int) floatFunc {
	return func(_ *alu, x, y, z float64) float64 {
		var faces [2][4]float64
		switch {
		case math.Abs(z) >= math.Abs(x) && math.Abs(z) >= math.Abs(y):
			faces = [2][4]float64{{4, x, -y, 2 * z}, {5, -x, -y, 2 * z}}
		case math.Abs(y) >= math.Abs(x):
			faces = [2][4]float64{{2, x, z, 2 * y}, {3, x, -z, 2 * y}}
		default:
			faces = [2][4]float64{{0, -z, -y, 2 * x}, {1, z, -y, 2 * x}}
		}
		return faces[bit(faces[0][3] < 0)][which]
	}
}
