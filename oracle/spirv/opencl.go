package spirv

import "math/bits"

// openCLStd has the integer instructions of the extended set OpenCL.std.
var openCLStd = []opcode{
	{name: "s_abs", code: openCL + 141, lower: oneInt, op: &scalarOp{
		eval:       func(x *alu) { x.unary(func(a uint64) uint64 { return either(a >= x.sign(), -a, a) }) },
		signedWrap: isLeast,
	}},
	{name: "u_abs", code: openCL + 201, lower: oneInt, op: zeroExtend},
	{name: "s_abs_diff", code: openCL + 142, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return either(x.signed(a) < x.signed(b), b-a, a-b) })
	})},
	{name: "u_abs_diff", code: openCL + 202, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return max(a, b) - min(a, b) })
	})},
	{name: "s_add_sat", code: openCL + 143, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return either(x.sumWraps(a, b), x.limit(a), a+b) })
	})},
	{name: "u_add_sat", code: openCL + 144, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return a + min(b, x.mask-a) })
	})},
	{name: "s_sub_sat", code: openCL + 162, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return either(x.differenceWraps(a, b), x.limit(a), a-b) })
	})},
	{name: "u_sub_sat", code: openCL + 163, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return a - min(a, b) })
	})},
	{name: "s_hadd", code: openCL + 145, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return a&b + uint64(x.signed(a^b)>>1) })
	})},
	{name: "u_hadd", code: openCL + 146, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return a&b + (a^b)>>1 })
	})},
	{name: "s_rhadd", code: openCL + 147, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return (a | b) - uint64(x.signed(a^b)>>1) })
	})},
	{name: "u_rhadd", code: openCL + 148, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return (a | b) - (a^b)>>1 })
	})},
	{name: "s_clamp", code: openCL + 149, lower: threeInts, op: &scalarOp{
		eval: func(x *alu) {
			x.ternary(func(a, lo, hi uint64) uint64 { return uint64(min(max(x.signed(a), x.signed(lo)), x.signed(hi))) })
		},
		undefinedIf: func(x *alu) uint64 {
			return x.where(func(_, lo, hi uint64) bool { return x.signed(lo) > x.signed(hi) })
		},
	}},
	{name: "u_clamp", code: openCL + 150, lower: threeInts, op: &scalarOp{
		eval:        func(x *alu) { x.ternary(func(a, lo, hi uint64) uint64 { return min(max(a, lo), hi) }) },
		undefinedIf: func(x *alu) uint64 { return x.where(func(_, lo, hi uint64) bool { return lo > hi }) },
	}},
	{name: "s_max", code: openCL + 156, lower: twoInts, op: signedMax},
	{name: "u_max", code: openCL + 157, lower: twoInts, op: unsignedMax},
	{name: "s_min", code: openCL + 158, lower: twoInts, op: signedMin},
	{name: "u_min", code: openCL + 159, lower: twoInts, op: unsignedMin},

	{name: "clz", code: openCL + 151, lower: oneInt, op: total(func(x *alu) {
		x.unary(func(a uint64) uint64 { return x.bits - uint64(bits.Len64(a)) })
	})},
	{name: "ctz", code: openCL + 152, lower: oneInt, op: total(func(x *alu) {
		x.unary(func(a uint64) uint64 { return min(uint64(bits.TrailingZeros64(a)), x.bits) })
	})},
	{name: "popcount", code: openCL + 166, lower: oneInt, op: countOnes},
	{name: "rotate", code: openCL + 161, lower: twoInts, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return a<<(b%x.bits) | a>>(x.bits-b%x.bits) })
	})},
	{name: "u_upsample", code: openCL + 164, lower: upsample, op: concatenate},
	{name: "s_upsample", code: openCL + 165, lower: upsample, op: concatenate},

	{name: "s_mul_hi", code: openCL + 160, lower: twoInts, op: signedHigh},
	{name: "u_mul_hi", code: openCL + 203, lower: twoInts, op: unsignedHigh},
	{name: "s_mad_hi", code: openCL + 153, lower: threeInts, op: total(func(x *alu) {
		x.ternary(func(a, b, c uint64) uint64 { return x.high(x.signedProduct(a, b)) + c })
	})},
	{name: "u_mad_hi", code: openCL + 204, lower: threeInts, op: total(func(x *alu) {
		x.ternary(func(a, b, c uint64) uint64 { return x.high(bits.Mul64(a, b)) + c })
	})},
	{name: "s_mad_sat", code: openCL + 155, lower: threeInts, op: total(func(x *alu) {
		x.ternary(func(a, b, c uint64) uint64 {
			hi, lo := x.signedProduct(a, b)
			lo, carry := bits.Add64(lo, uint64(x.signed(c)), 0)
			hi += uint64(x.signed(c)>>63) + carry
			return either(x.holds(hi, lo), lo, x.sign()-bit(int64(hi) >= 0))
		})
	})},
	{name: "u_mad_sat", code: openCL + 154, lower: threeInts, op: total(func(x *alu) {
		x.ternary(func(a, b, c uint64) uint64 {
			return either(x.high(bits.Mul64(a, b)) != 0, x.mask, a*b+min(c, x.mask-a*b))
		})
	})},
	{name: "s_mad24", code: openCL + 167, lower: threeInts, op: signed24},
	{name: "u_mad24", code: openCL + 168, lower: threeInts, op: unsigned24},
	{name: "s_mul24", code: openCL + 169, lower: twoInts, op: signed24},
	{name: "u_mul24", code: openCL + 170, lower: twoInts, op: unsigned24},
}

var (
	signedMax   = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return uint64(max(x.signed(a), x.signed(b))) }) })
	unsignedMax = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return max(a, b) }) })
	signedMin   = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return uint64(min(x.signed(a), x.signed(b))) }) })
	unsignedMin = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return min(a, b) }) })

	concatenate = total(func(x *alu) { x.binary(func(hi, lo uint64) uint64 { return hi<<x.bits | lo }) })

	// Factors that do not fit 24 bits give what the implementation likes.
	signed24 = &scalarOp{eval: multiplyAdd, undefinedIf: func(x *alu) uint64 {
		return x.where(func(a, b, _ uint64) bool { return (a+1<<23|(b+1<<23))&x.mask >= 1<<24 })
	}}
	unsigned24 = &scalarOp{eval: multiplyAdd, undefinedIf: func(x *alu) uint64 {
		return x.where(func(a, b, _ uint64) bool { return a|b >= 1<<24 })
	}}
)

func multiplyAdd(x *alu) { x.ternary(func(a, b, c uint64) uint64 { return a*b + c }) }
