package ir

import (
	"math"
	"slices"
)

// Word is the bits of one element of a constant, zero-extended.
type Word struct{ Lo, Hi uint64 }

// Trunc keeps the low bits of w.
func (w Word) Trunc(bits int) Word {
	if bits <= 64 {
		return Word{Lo: w.Lo & (^uint64(0) >> (64 - bits))}
	}
	return Word{w.Lo, w.Hi & (^uint64(0) >> (128 - bits))}
}

// Signed is the low bits of w, at most 64, as a signed number.
func (w Word) Signed(bits int) int64 { return int64(w.Lo<<(64-bits)) >> (64 - bits) }

// Splat is the value of a constant whose elements are all the same and fit 64 bits.
func (v *Value) Splat() (uint64, bool) {
	if v.Op != Const || slices.ContainsFunc(v.Words, func(w Word) bool { return w != Word{Lo: v.Words[0].Lo} }) {
		return 0, false
	}
	return v.Words[0].Lo, true
}

// ConstOf has the bits of x in every element of t, sign-extended or truncated to fit.
func ConstOf(t Type, x int64) *Value {
	return ConstWords(t, slices.Repeat([]Word{{uint64(x), uint64(x >> 63)}}, t.Elems())...)
}

// FloatOf has the float nearest to x in every element of t.
func FloatOf(t Type, x float64) *Value { return ConstOf(t, int64(t.FloatBits(x))) }

// ConstWords is the constant with these elements, truncated to fit. It keeps the slice.
func ConstWords(t Type, words ...Word) *Value {
	rest := words
	for _, leaf := range t.Leaves() {
		n := min(leaf.Elems(), len(rest))
		for i, w := range rest[:n] {
			rest[i] = w.Trunc(leaf.Bits)
		}
		rest = rest[n:]
	}
	return &Value{Op: Const, Type: t, Words: words}
}

// PoisonOf is the poison of a type.
func PoisonOf(t Type) *Value { return &Value{Op: Poison, Type: t} }

// NullOf is the pointer whose bits are zero. In the LDS and in private memory that is a valid
// address, and not what a flat null is cast to.
func NullOf(t Type) *Value { return &Value{Op: Null, Type: t} }

// Bytes is a constant as it lies in memory. Padding is zero, as in llc's output.
func (v *Value) Bytes() []byte {
	data, words := make([]byte, v.Type.Size()), v.Words
	for offset, leaf := range v.Type.Leaves() {
		for at := range leaf.TotalBits() {
			w, bit := words[at/leaf.Bits], at%leaf.Bits
			data[offset+at/8] |= byte([...]uint64{w.Lo, w.Hi}[bit/64]>>(bit%64)&1) << (at % 8)
		}
		words = words[leaf.Elems():]
	}
	return data
}

// FractionBits is the width of a float type's significand, without the implied one.
func (t Type) FractionBits() int {
	switch t.Elem() {
	case Half:
		return 10
	case BFloat:
		return 7
	case Float:
		return 23
	}
	return 52
}

// MaxExponent is the exponent of a float type's largest number, which is also its bias.
func (t Type) MaxExponent() int { return 1<<(t.Bits-t.FractionBits()-2) - 1 }

// FloatBits encodes the number of t's elements that is nearest to x. A NaN keeps the top of its
// payload. This and FloatValue are for spelling constants: the interpreter and the simulators round
// in their own ways.
func (t Type) FloatBits(x float64) uint64 {
	fraction, top, raw := t.FractionBits(), t.MaxExponent(), math.Float64bits(x)
	sign, infinity := raw>>63<<(t.Bits-1), uint64(2*top+1)<<fraction
	switch {
	case x == 0:
		return sign
	case math.IsInf(x, 0):
		return sign | infinity
	case math.IsNaN(x):
		return sign | infinity | max(raw<<12>>(64-fraction), 1)
	}
	exponent := max(math.Ilogb(x), 1-top)
	significand := uint64(math.RoundToEven(math.Ldexp(math.Abs(x), fraction-exponent)))
	return sign | min(uint64(exponent+top-1)<<fraction+significand, infinity)
}

// FloatValue is the number that an element of type t encodes.
func (t Type) FloatValue(bits uint64) float64 {
	fraction, top, sign := t.FractionBits(), t.MaxExponent(), bits>>(t.Bits-1)<<63
	exponent, significand := int(bits>>fraction)&(2*top+1), bits&(1<<fraction-1)
	switch {
	case exponent == 2*top+1:
		return math.Float64frombits(sign | 0x7ff<<52 | significand<<(52-fraction))
	case exponent > 0:
		significand |= 1 << fraction
	}
	return math.Float64frombits(sign | math.Float64bits(math.Ldexp(float64(significand), max(exponent, 1)-top-fraction)))
}
