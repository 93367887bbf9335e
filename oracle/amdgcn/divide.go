package amdgcn

import "math"

// Division scales its operands away from the ends of the range, refines a reciprocal, scales the
// quotient back, and then sees to the special cases. The manuals' pseudo-code for the scaling does
// not give the quotient. This follows its cases, with the directions and amounts that do.

// divisionScale is the power of two by which a division's operands are scaled.
func divisionScale(f format) int {
	if f == fp64 {
		return 128
	}
	return 64
}

// divScale scales v, which is the denominator or the numerator. It sets the lane's bit of the mask
// if only one of the two is scaled, so that the quotient must be scaled back.
func divScale(x *alu, v, denominator, numerator float64) float64 {
	l, scale, farApart := &layouts[x.to], divisionScale(x.to), 96
	if x.to == fp64 {
		farApart = 768
	}
	alone := func(scaled float64, by int) float64 {
		if x.maskOut |= 1 << x.lane; v == scaled {
			return math.Ldexp(v, by)
		}
		return v
	}
	tinyQuotient := exponentOf(numerator)-exponentOf(denominator) <= float64(1-l.bias)
	hugeDenominator := math.Abs(denominator) > 1/l.leastNormal()
	switch {
	case numerator == 0 || denominator == 0:
		x.maskOut |= 1 << x.lane
		return math.NaN()
	case l.exponent(numerator)-l.exponent(denominator) >= farApart:
		return alone(denominator, scale)
	case l.exponent(denominator) == 0:
		return math.Ldexp(v, scale)
	case hugeDenominator && tinyQuotient:
		return alone(denominator, -scale)
	case hugeDenominator:
		return math.Ldexp(v, -scale)
	case tinyQuotient:
		return alone(numerator, scale)
	case l.exponent(numerator) <= int(l.fraction)+1:
		return math.Ldexp(v, scale)
	}
	return v
}

// divFmas is the last step of the refinement. The size of the quotient so far, c, tells which way
// it was scaled. It rounds once, also to a denormal.
func divFmas(x *alu, a, b, c float64) float64 {
	q, scale := fma(x, a, b, c), divisionScale(x.to)
	switch {
	case x.maskIn>>x.lane&1 == 0:
		return q
	case math.Abs(c) >= 2:
		return math.Ldexp(q, scale)
	}
	scaled := math.Ldexp(q, -scale)
	if lost := q - math.Ldexp(scaled, scale); x.to == fp64 && math.Abs(lost) == math.Ldexp(1, scale-1075) {
		// It was a tie only because q had been rounded.
		if earlier := math.FMA(a, b, c-q); earlier != 0 && (earlier < 0) == (lost < 0) {
			return math.Nextafter(scaled, math.Copysign(math.Inf(1), lost))
		}
	}
	return scaled
}

func divFixup(x *alu, quotient, denominator, numerator float64) float64 {
	l := &layouts[x.to]
	switch exact := numerator / denominator; {
	case math.IsNaN(numerator):
		return numerator
	case math.IsNaN(exact), numerator == 0, denominator == 0, math.IsInf(numerator, 0), math.IsInf(denominator, 0):
		return exact
	case x.to != fp16 && l.exponent(numerator)-l.exponent(denominator) < -l.bias-int(l.fraction):
		return math.Copysign(0, exact)
	case math.IsNaN(quotient): // the refinement overflowed
		return math.Copysign(math.Inf(1), exact)
	default:
		return math.Copysign(quotient, exact)
	}
}
