package interp

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

// format is a float type. All its numbers are held as float64, NaNs with their payloads.
//
// float64 has over twice the digits of any narrower format. So a sum, product, quotient or root that
// is rounded to float64, and then to such a format, is rounded correctly.
type format struct {
	bits, fraction, bias int
	// epsilon is the gap above 1, tiny the least denormal, and normal the least normal number.
	epsilon, tiny, normal, largest float64
}

func newFormat(bits, fraction int) *format {
	bias, epsilon := 1<<(bits-fraction-2)-1, math.Ldexp(1, -fraction)
	return &format{bits, fraction, bias, epsilon, math.Ldexp(epsilon, 1-bias), math.Ldexp(1, 1-bias), math.Ldexp(2-epsilon, bias)}
}

var half, bfloat, single, double = newFormat(16, 10), newFormat(16, 7), newFormat(32, 23), newFormat(64, 52)

// formatOf is that of a type's elements, or nil if they are no floats.
func formatOf(t ir.Type) *format {
	switch {
	case !t.IsFloat():
		return nil
	case t.Kind == ir.KindBFloat:
		return bfloat
	case t.Bits == 16:
		return half
	case t.Bits == 32:
		return single
	}
	return double
}

const (
	signBit  = 1 << 63
	quietBit = 1 << 51
)

var (
	infinity      = math.Inf(1)
	quietNaN      = math.Float64frombits(0x7ff8 << 48)
	signallingNaN = math.Float64frombits(0x7ff4 << 48)
)

func isNaN(x float64) bool        { return math.IsNaN(x) }
func isFinite(x float64) bool     { return math.Abs(x) < infinity }
func isSignalling(x float64) bool { return isNaN(x) && math.Float64bits(x)&quietBit == 0 }
func negated(x float64) float64   { return math.Float64frombits(math.Float64bits(x) ^ signBit) }

func (f *format) isNormal(x float64) bool   { return math.Abs(x) >= f.normal && math.Abs(x) <= f.largest }
func (f *format) isDenormal(x float64) bool { return x != 0 && math.Abs(x) < f.normal }

func (f *format) decode(bits uint64) float64 {
	if f.bits == 64 {
		return math.Float64frombits(bits)
	}
	return f.widen(bits)
}

func (f *format) widen(bits uint64) float64 {
	if x := math.Float32frombits(uint32(bits)); f.bits == 32 && x > -math.MaxFloat32 { // no NaN, which a conversion would quiet
		return float64(x)
	}
	sign, top := bits>>(f.bits-1)<<63, 2*f.bias+1
	exponent, fraction := int(bits>>f.fraction)&top, bits&(1<<f.fraction-1)
	// Inputs jump between classes, so this is written for conditional moves.
	rebiased := exponent + 1023 - f.bias
	if exponent == top {
		rebiased = 0x7ff
	}
	size, denormal := uint64(rebiased)<<52|fraction<<(52-f.fraction), math.Float64bits(float64(int64(fraction))*f.tiny)
	if exponent == 0 {
		size = denormal
	}
	return math.Float64frombits(sign | size)
}

// encode rounds to the nearest number, and a tie to the even one.
func (f *format) encode(x float64) uint64 {
	raw := math.Float64bits(x)
	if f.bits == 64 {
		return raw
	}
	if f.bits == 32 && math.Abs(x) < math.MaxFloat32 {
		return uint64(math.Float32bits(float32(x)))
	}
	sign, overflow := raw>>63<<(f.bits-1), uint64(2*f.bias+1)<<f.fraction
	exponent, digits, drop := int(raw>>52&0x7ff)-1023+f.bias, raw&(1<<52-1), 52-f.fraction
	if isNaN(x) {
		return sign | overflow | max(digits>>drop, 1)
	}
	digits, drop = digits|1<<52, min(drop+max(1-exponent, 0), 62)
	digits = (digits + 1<<(drop-1) - 1 + digits>>drop&1) >> drop
	return sign | min(uint64(max(exponent-1, 0))<<f.fraction+digits, overflow)
}

func (f *format) round(x float64) float64 { return f.decode(f.encode(x)) }

// above is the next number of the format after x, or x for infinity.
func (f *format) above(x float64) float64 {
	switch {
	case x == infinity:
		return x
	case x == 0:
		return f.tiny
	case x < 0:
		return f.decode(f.encode(x) - 1)
	}
	return f.decode(f.encode(x) + 1)
}

func (f *format) below(x float64) float64 { return -f.above(-x) }

func (f *format) roundTowardZero(x float64) float64 {
	r := f.round(x)
	if math.Abs(r) > math.Abs(x) {
		return math.Copysign(f.below(math.Abs(r)), x)
	}
	return r
}

// fma is a*b + c, such that rounding it to the format rounds only once.
func (f *format) fma(a, b, c float64) float64 {
	sum := math.FMA(a, b, c)
	if f.bits == 64 || !isFinite(sum) {
		return sum
	}
	// The product is exact. If the sum is not, take its odd neighbour, which is no tie in any narrower format.
	product := float64(a * b)
	fromC := sum - product
	lost := (product - (sum - fromC)) + (c - fromC)
	if lost != 0 && math.Float64bits(sum)&1 == 0 {
		return math.Nextafter(sum, math.Copysign(infinity, lost))
	}
	return sum
}

// fromInteger is x, such that rounding it to the format rounds only once.
func (f *format) fromInteger(x word) float64 {
	keep := 53
	if f.bits == 64 {
		keep = 64
	}
	drop := uint64(max(x.bitLen()-keep, 0))
	top := x.shr(drop)
	return math.Ldexp(float64(top.lo|truth(top.shl(drop) != x).lo), int(drop))
}

// toInteger takes a whole number from 0 to below 2^128.
func toInteger(x float64) word {
	if x < 1<<64 {
		return small(uint64(x))
	}
	fraction, exponent := math.Frexp(x)
	return small(uint64(fraction * (1 << 53))).shl(uint64(exponent - 53))
}

// class is x's bit among ir.AllClasses.
func (f *format) class(x float64) int {
	var positive, negative int
	switch size := math.Abs(x); {
	case isSignalling(x):
		return ir.ClassSNaN
	case isNaN(x):
		return ir.ClassQNaN
	case size == infinity:
		positive, negative = ir.ClassPosInf, ir.ClassNegInf
	case size == 0:
		positive, negative = ir.ClassPosZero, ir.ClassNegZero
	case size < f.normal:
		positive, negative = ir.ClassPosSubnormal, ir.ClassNegSubnormal
	default:
		positive, negative = ir.ClassPosNormal, ir.ClassNegNormal
	}
	if math.Signbit(x) {
		return negative
	}
	return positive
}
