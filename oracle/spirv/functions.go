package spirv

import "math"

// The functions of OpenCL.std that Go's math lacks, or gets wrong at the ends of their ranges.

// exp halves a large argument, as math.Exp overflows early on some hosts.
func exp(a float64) float64 {
	if a > 700 {
		return math.Exp(a/2) * math.Exp(a/2)
	}
	return math.Exp(a)
}

func hyperbolic(f func(float64) float64) func(float64) float64 {
	return func(a float64) float64 {
		if math.Abs(a) > 700 {
			return f(a/2) * math.Exp(math.Abs(a)/2)
		}
		return f(a)
	}
}

// log scales a denormal, which math.Log takes for normal on some hosts.
func log(a float64) float64 {
	if a < 0x1p-1022 {
		return math.Log(a*0x1p64) - 64*math.Ln2
	}
	return math.Log(a)
}

// log2 avoids math.Log2 just above 1, where that cancels.
func log2(a float64) float64 {
	if a > 1 && a < 2 {
		return math.Log(a) / math.Ln2
	}
	return math.Log2(a)
}

// pow goes by logarithms where the repeated squaring of math.Pow would lose most digits.
func pow(a, b float64) float64 {
	v := math.Pow(a, b)
	if m := math.Abs(a); m != 1 && m != 0 && (math.Abs(b) > 1024 || m < 0x1p-1022) && b != 0 && !math.IsNaN(v) {
		return math.Copysign(exp(b*log(m)), v)
	}
	return v
}

func powr(a, b float64) float64 {
	if a < 0 || math.IsNaN(b*log(a)) {
		return math.NaN()
	}
	return pow(math.Abs(a), b)
}

func root(a float64, n int) float64 {
	switch v := pow(math.Abs(a), 1/float64(n)); {
	case n == 0 || a < 0 && n%2 == 0:
		return math.NaN()
	case n%2 == 0:
		return v
	default:
		return math.Copysign(v, a)
	}
}

func exp10(a float64) float64 { return math.Pow(10, a) }
func log10(a float64) float64 { return log(a) / math.Ln10 }
func rsqrt(a float64) float64 { return 1 / math.Sqrt(a) }

func overPi(f func(float64) float64) func(float64) float64 {
	return func(a float64) float64 { return f(a) / math.Pi }
}

// sinPi and cosPi reduce their argument exactly, so that their zeros are zeros.
func sinPi(a float64) float64 {
	r := math.Remainder(a, 2)
	if r == math.Trunc(r) {
		return math.Copysign(0, a)
	}
	return math.Copysign(math.Sin(math.Pi*min(math.Abs(r), 1-math.Abs(r))), r)
}

func cosPi(a float64) float64 { return sinPi(0.5 - math.Abs(math.Remainder(a, 2))) }

func logGamma(a float64) float64 {
	v, _ := math.Lgamma(a)
	if math.IsInf(v, 0) {
		return math.Inf(1)
	}
	return v
}

func gammaSign(a, _ float64) int {
	if a <= 0 && a == math.Trunc(a) {
		return 0
	}
	_, sign := math.Lgamma(a)
	return sign
}

func signOf(a float64) float64 {
	if math.IsNaN(a) {
		return 0
	}
	return math.Copysign(float64(bit(a != 0)), a)
}

func positiveDifference(a, b float64) float64 {
	if a <= b {
		return 0
	}
	return a - b
}

func mantissa(a float64) float64 {
	m, _ := math.Frexp(a)
	return m
}

func exponentOf(a, _ float64) int {
	_, e := math.Frexp(a)
	return e
}

func fractionalPart(a float64) float64 {
	if math.IsInf(a, 0) {
		return math.Copysign(0, a)
	}
	return math.Copysign(a-math.Trunc(a), a)
}

// lowQuotient is the sign and the low seven bits of the quotient that goes with math.Remainder.
func lowQuotient(a, b float64) int {
	p, q := math.Mod(math.Abs(a), 128*math.Abs(b)), math.Abs(b)
	n := math.Round(p/q - math.Remainder(p, q)/q)
	if math.IsNaN(n) {
		return 0
	}
	return int(math.Copysign(math.Mod(n, 128), a/b))
}
