package spirv

import (
	"math"
	"math/bits"
)

// format is a binary floating-point format. A float64 holds every number of each.
type format struct {
	name               string
	exponent, fraction int // their widths
}

var (
	binary16 = &format{"half", 5, 10}
	bfloat16 = &format{"bfloat", 8, 7}
	binary32 = &format{"float", 8, 23}
	binary64 = &format{"double", 11, 52}
)

// rounding is the operand of the decoration FPRoundingMode.
type rounding uint8

const (
	toNearestEven rounding = iota
	towardZero
	towardPositive
	towardNegative
)

var roundingNames = [...]string{"RTE", "RTZ", "RTP", "RTN"}

func (f *format) bias() int        { return 1<<(f.exponent-1) - 1 }
func (f *format) sign() uint64     { return 1 << (f.exponent + f.fraction) }
func (f *format) infinity() uint64 { return f.sign() - 1<<f.fraction }
func (f *format) nan() uint64      { return f.infinity() | 1<<(f.fraction-1) }

func (f *format) magnitude(x uint64) uint64 { return x & (f.sign() - 1) }

func (f *format) decode(x uint64) (v float64) {
	switch f {
	case binary64:
		return math.Float64frombits(x)
	case binary32:
		return float64(math.Float32frombits(uint32(x)))
	}
	switch m := f.magnitude(x); {
	case m > f.infinity():
		v = math.NaN()
	case m == f.infinity():
		v = math.Inf(1)
	default:
		e := max(m>>f.fraction, 1)
		v = math.Ldexp(float64(m-(e-1)<<f.fraction), int(e)-f.bias()-f.fraction)
	}
	if x&f.sign() != 0 {
		return -v
	}
	return v
}

// encode rounds v once. Every NaN becomes the same quiet one.
func (f *format) encode(v float64, mode rounding) uint64 {
	switch {
	case math.IsNaN(v):
		return f.nan()
	case f == binary64:
		return math.Float64bits(v)
	case math.IsInf(v, 0):
		return f.infinity() | f.sign()*bit(v < 0)
	}
	fraction, exponent := math.Frexp(math.Abs(v))
	return f.round(math.Signbit(v), uint64(int64(fraction*(1<<53))), exponent-53, mode)
}

// round encodes ±n × 2^exponent.
func (f *format) round(negative bool, n uint64, exponent int, mode rounding) uint64 {
	sign := f.sign() * bit(negative)
	if n == 0 {
		return sign
	}
	outward := mode == towardPositive && !negative || mode == towardNegative && negative
	leading := max(exponent+bits.Len64(n)-1, 1-f.bias())
	if dropped := leading - f.fraction - exponent; dropped <= 0 {
		n <<= -dropped
	} else {
		kept := n >> dropped
		rest, half := n-kept<<dropped, uint64(1)<<min(dropped-1, 63)
		nearer := dropped <= 64 && (rest > half || rest == half && kept&1 != 0)
		n = kept + bit(mode == toNearestEven && nearer || outward && rest != 0)
	}
	// The leading bit of n, and a carry out of it, add to the exponent.
	largest := f.infinity() - bit(mode != toNearestEven && !outward)
	return sign | min(uint64(leading+f.bias()-1)<<f.fraction+n, largest)
}

// fused is a*b + c. For a narrow format it is rounded to odd, which makes a second rounding right.
// Sums, products, quotients and roots need no such care: a float64 has over twice their digits.
func (f *format) fused(a, b, c float64) float64 {
	sum := math.FMA(a, b, c)
	if f == binary64 || math.IsInf(sum, 0) || math.Float64bits(sum)&1 != 0 {
		return sum
	}
	product := float64(a * b) // exact
	part := sum - product
	if lost := (product - (sum - part)) + (c - part); lost != 0 {
		return math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
	}
	return sum
}

// integral rounds to a whole number.
func (mode rounding) integral(v float64) float64 {
	return [...]func(float64) float64{math.RoundToEven, math.Trunc, math.Ceil, math.Floor}[mode](v)
}
