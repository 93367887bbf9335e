package spirv

import "math/bits"

// arithmetic has the core instructions that work on each component by itself.
var arithmetic = []opcode{
	{name: "OpUConvert", code: 113, lower: convert, op: zeroExtend},
	{name: "OpSConvert", code: 114, lower: convert, op: signExtend},
	{name: "OpSatConvertSToU", code: 118, lower: anyWidth, op: saturation(true, false)},
	{name: "OpSatConvertUToS", code: 119, lower: anyWidth, op: saturation(false, true)},
	{name: "OpConvertPtrToU", code: 117, lower: change(kindPointer, kindInt), op: zeroExtend},
	{name: "OpConvertUToPtr", code: 120, lower: change(kindInt, kindPointer), op: zeroExtend},
	{name: "OpSNegate", code: 126, lower: oneInt, op: negate},
	{name: "OpIAdd", code: 128, lower: twoInts, op: add},
	{name: "OpISub", code: 130, lower: twoInts, op: subtract},
	{name: "OpIMul", code: 132, lower: twoInts, op: multiply},
	{name: "OpUDiv", code: 134, lower: twoInts, op: unsignedDivision(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return a / max(b, 1) })
	})},
	{name: "OpUMod", code: 137, lower: twoInts, op: unsignedDivision(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return a % max(b, 1) })
	})},
	{name: "OpSDiv", code: 135, lower: twoInts, op: signedDivision(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return uint64(x.signed(a) / x.divisor(b)) })
	})},
	{name: "OpSRem", code: 138, lower: twoInts, op: signedDivision(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return uint64(x.signed(a) % x.divisor(b)) })
	})},
	{name: "OpSMod", code: 139, lower: twoInts, op: signedDivision(func(x *alu) {
		x.binary(func(a, b uint64) uint64 {
			r := uint64(x.signed(a) % x.divisor(b))
			return either(r != 0 && (r^b)&x.sign() != 0, r+b, r)
		})
	})},
	{name: "OpIAddCarry", code: 149, lower: extended(add), op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return bit(b > x.mask-a) })
	})},
	{name: "OpISubBorrow", code: 150, lower: extended(subtract), op: below},
	{name: "OpUMulExtended", code: 151, lower: extended(multiply), op: unsignedHigh},
	{name: "OpSMulExtended", code: 152, lower: extended(multiply), op: signedHigh},

	{name: "OpAny", code: 154, lower: fold, op: or},
	{name: "OpAll", code: 155, lower: fold, op: and},
	{name: "OpLogicalEqual", code: 164, lower: twoBools, op: equal},
	{name: "OpLogicalNotEqual", code: 165, lower: twoBools, op: xor},
	{name: "OpLogicalOr", code: 166, lower: twoBools, op: or},
	{name: "OpLogicalAnd", code: 167, lower: twoBools, op: and},
	{name: "OpLogicalNot", code: 168, lower: oneBool, op: not},
	{name: "OpSelect", code: 169, lower: selection, op: choose},

	{name: "OpIEqual", code: 170, lower: compare, op: equal},
	{name: "OpINotEqual", code: 171, lower: compare, op: unequal},
	{name: "OpPtrEqual", code: 401, lower: comparePointers, op: equal},
	{name: "OpPtrNotEqual", code: 402, lower: comparePointers, op: unequal},
	{name: "OpUGreaterThan", code: 172, lower: compare, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return bit(a > b) })
	})},
	{name: "OpSGreaterThan", code: 173, lower: compare, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return bit(x.signed(a) > x.signed(b)) })
	})},
	{name: "OpUGreaterThanEqual", code: 174, lower: compare, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return bit(a >= b) })
	})},
	{name: "OpSGreaterThanEqual", code: 175, lower: compare, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return bit(x.signed(a) >= x.signed(b)) })
	})},
	{name: "OpULessThan", code: 176, lower: compare, op: below},
	{name: "OpSLessThan", code: 177, lower: compare, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return bit(x.signed(a) < x.signed(b)) })
	})},
	{name: "OpULessThanEqual", code: 178, lower: compare, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return bit(a <= b) })
	})},
	{name: "OpSLessThanEqual", code: 179, lower: compare, op: total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 { return bit(x.signed(a) <= x.signed(b)) })
	})},

	{name: "OpShiftRightLogical", code: 194, lower: shift, op: &scalarOp{
		eval:        func(x *alu) { x.binary(func(a, b uint64) uint64 { return a >> (b & 63) }) },
		undefinedIf: shiftsTooFar,
	}},
	{name: "OpShiftRightArithmetic", code: 195, lower: shift, op: &scalarOp{
		eval:        func(x *alu) { x.binary(func(a, b uint64) uint64 { return uint64(x.signed(a) >> (b & 63)) }) },
		undefinedIf: shiftsTooFar,
	}},
	{name: "OpShiftLeftLogical", code: 196, lower: shift, op: &scalarOp{
		eval:        func(x *alu) { x.binary(func(a, b uint64) uint64 { return a << (b & 63) }) },
		undefinedIf: shiftsTooFar,
		signedWrap: func(x *alu) uint64 {
			return x.where(func(a, b, _ uint64) bool { return x.signed(a<<b)>>b != x.signed(a) })
		},
		unsignedWrap: func(x *alu) uint64 { return x.where(func(a, b, _ uint64) bool { return a > x.mask>>b }) },
	}},
	{name: "OpBitwiseOr", code: 197, lower: twoInts, op: or},
	{name: "OpBitwiseXor", code: 198, lower: twoInts, op: xor},
	{name: "OpBitwiseAnd", code: 199, lower: twoInts, op: and},
	{name: "OpNot", code: 200, lower: oneInt, op: not},
	{name: "OpBitReverse", code: 204, lower: oneInt, op: total(func(x *alu) {
		x.unary(func(a uint64) uint64 { return bits.Reverse64(a) >> x.spare })
	})},
	{name: "OpBitCount", code: 205, lower: anyWidth, op: countOnes},
}

// total is an operation that is defined on all operands.
func total(eval func(*alu)) *scalarOp { return &scalarOp{eval: eval} }

// The operations that several instructions share.
var (
	zeroExtend = total(func(x *alu) { x.unary(func(a uint64) uint64 { return a }) })
	signExtend = total(func(x *alu) { x.unary(func(a uint64) uint64 { return uint64(x.signed(a)) }) })
	not        = total(func(x *alu) { x.unary(func(a uint64) uint64 { return ^a }) })
	countOnes  = total(func(x *alu) { x.unary(func(a uint64) uint64 { return uint64(bits.OnesCount64(a)) }) })
	and        = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return a & b }) })
	or         = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return a | b }) })
	xor        = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return a ^ b }) })
	equal      = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return bit(a == b) }) })
	unequal    = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return bit(a != b) }) })
	below      = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return bit(a < b) }) })
	choose     = total(func(x *alu) { x.ternary(func(c, a, b uint64) uint64 { return b ^ (a^b)&-c }) })

	unsignedHigh = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return x.high(bits.Mul64(a, b)) }) })
	signedHigh   = total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return x.high(x.signedProduct(a, b)) }) })

	negate = &scalarOp{
		eval:       func(x *alu) { x.unary(func(a uint64) uint64 { return -a }) },
		signedWrap: isLeast,
	}
	add = &scalarOp{
		eval:         func(x *alu) { x.binary(func(a, b uint64) uint64 { return a + b }) },
		signedWrap:   func(x *alu) uint64 { return x.where(func(a, b, _ uint64) bool { return x.sumWraps(a, b) }) },
		unsignedWrap: func(x *alu) uint64 { return x.where(func(a, b, _ uint64) bool { return b > x.mask-a }) },
	}
	subtract = &scalarOp{
		eval:         func(x *alu) { x.binary(func(a, b uint64) uint64 { return a - b }) },
		signedWrap:   func(x *alu) uint64 { return x.where(func(a, b, _ uint64) bool { return x.differenceWraps(a, b) }) },
		unsignedWrap: func(x *alu) uint64 { return x.where(func(a, b, _ uint64) bool { return a < b }) },
	}
	multiply = &scalarOp{
		eval: func(x *alu) { x.binary(func(a, b uint64) uint64 { return a * b }) },
		signedWrap: func(x *alu) uint64 {
			return x.where(func(a, b, _ uint64) bool { return !x.holds(x.signedProduct(a, b)) })
		},
		unsignedWrap: func(x *alu) uint64 {
			return x.where(func(a, b, _ uint64) bool { return x.high(bits.Mul64(a, b)) != 0 })
		},
	}
)

// The operations that are only parts of instructions.
var (
	// advance steps from an address by a signed number of strides.
	advance = total(func(x *alu) {
		x.ternary(func(address, n, stride uint64) uint64 { return address + uint64(x.signed(n))*stride })
	})
	// deposit ORs a part into a sum, at a position that may be negative.
	deposit = total(func(x *alu) {
		x.ternary(func(sum, part, at uint64) uint64 { return sum | part<<at | part>>-at })
	})
	// inBounds passes a value on, if an index is below a length.
	inBounds = &scalarOp{
		eval:        zeroExtend.eval,
		undefinedIf: func(x *alu) uint64 { return x.where(func(_, index, n uint64) bool { return index >= n }) },
	}
)

// saturation converts an integer to the nearest that the result can hold.
func saturation(fromSigned, toSigned bool) *scalarOp {
	return total(func(x *alu) {
		most := x.mask >> bit(toSigned)
		x.unary(func(a uint64) uint64 {
			if fromSigned && x.signed(a) < 0 {
				return uint64(max(x.signed(a), ^int64(most))) * bit(toSigned)
			}
			return min(a, most)
		})
	})
}

func shiftsTooFar(x *alu) uint64 { return x.where(func(_, b, _ uint64) bool { return b >= x.bits }) }

func isLeast(x *alu) uint64 { return x.where(func(a, _, _ uint64) bool { return a == x.sign() }) }

func unsignedDivision(eval func(*alu)) *scalarOp {
	return &scalarOp{eval: eval, fault: "division by zero", faultIf: func(x *alu) uint64 {
		return x.where(func(_, b, _ uint64) bool { return b == 0 })
	}}
}

func signedDivision(eval func(*alu)) *scalarOp {
	return &scalarOp{eval: eval, fault: "signed division by zero or with overflow", faultIf: func(x *alu) uint64 {
		return x.where(func(a, b, _ uint64) bool { return b == 0 || b == x.mask && a == x.sign() })
	}}
}
