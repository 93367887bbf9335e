package spirv

import "math"

// floats has the core instructions on floats. They run on one ideal IEEE device, which rounds to
// nearest, keeps denormals and fuses nothing: the slack that OpenCL allows is the driver's, not llc's.
var floats = []opcode{
	{name: "OpFNegate", code: 127, lower: oneFloat, op: total(func(x *alu) {
		x.unary(func(a uint64) uint64 { return a ^ x.sign() })
	})},
	{name: "OpFAdd", code: 129, lower: twoFloats, op: floatAdd},
	{name: "OpFSub", code: 131, lower: twoFloats, op: floatSubtract},
	{name: "OpFMul", code: 133, lower: twoFloats, op: floatMultiply},
	{name: "OpFDiv", code: 136, lower: twoFloats, op: floatDivide},
	{name: "OpFRem", code: 140, lower: twoFloats, op: ofTwo(math.Mod)},
	{name: "OpFMod", code: 141, lower: twoFloats, op: ofTwo(func(a, b float64) float64 {
		r := math.Mod(a, b)
		if r != 0 && (r < 0) != (b < 0) {
			r += b
		}
		return math.Copysign(r, b)
	})},
	{name: "OpFmaKHR", code: 4427, lower: threeFloats, op: fusedMultiplyAdd},
	{name: "OpVectorTimesScalar", code: 142, lower: scale, op: floatMultiply},
	{name: "OpDot", code: 148, lower: dot},
	{name: "OpArithmeticFenceEXT", code: 6145, lower: (*decoder).copyObject},

	{name: "OpConvertFToU", code: 109, lower: floatToInt, op: truncation(false)},
	{name: "OpConvertFToS", code: 110, lower: floatToInt, op: truncation(true)},
	{name: "OpConvertSToF", code: 111, lower: intToFloat, op: conversion(func(x *alu, a uint64) uint64 {
		n := x.signed(a)
		return x.to.round(n < 0, either(n < 0, uint64(-n), uint64(n)), 0, x.rounding)
	})},
	{name: "OpConvertUToF", code: 112, lower: intToFloat, op: conversion(func(x *alu, a uint64) uint64 {
		return x.to.round(false, a, 0, x.rounding)
	})},
	{name: "OpFConvert", code: 115, lower: convertFloat, op: floatConvert},

	{name: "OpIsNan", code: 156, lower: classify, op: class(func(f *format, a uint64) bool { return f.magnitude(a) > f.infinity() })},
	{name: "OpIsInf", code: 157, lower: classify, op: class(func(f *format, a uint64) bool { return f.magnitude(a) == f.infinity() })},
	{name: "OpIsFinite", code: 158, lower: classify, op: class(func(f *format, a uint64) bool { return f.magnitude(a) < f.infinity() })},
	{name: "OpIsNormal", code: 159, lower: classify, op: class(func(f *format, a uint64) bool {
		return f.magnitude(a) < f.infinity() && a&f.infinity() != 0
	})},
	{name: "OpSignBitSet", code: 160, lower: classify, op: class(func(f *format, a uint64) bool { return a&f.sign() != 0 })},
	{name: "OpLessOrGreater", code: 161, lower: compareFloats, op: ordering(less | greater)},
	{name: "OpOrdered", code: 162, lower: compareFloats, op: ordering(less | same | greater)},
	{name: "OpUnordered", code: 163, lower: compareFloats, op: ordering(unordered)},
	{name: "OpFOrdEqual", code: 180, lower: compareFloats, op: ordering(same)},
	{name: "OpFUnordEqual", code: 181, lower: compareFloats, op: ordering(same | unordered)},
	{name: "OpFOrdNotEqual", code: 182, lower: compareFloats, op: ordering(less | greater)},
	{name: "OpFUnordNotEqual", code: 183, lower: compareFloats, op: ordering(less | greater | unordered)},
	{name: "OpFOrdLessThan", code: 184, lower: compareFloats, op: ordering(less)},
	{name: "OpFUnordLessThan", code: 185, lower: compareFloats, op: ordering(less | unordered)},
	{name: "OpFOrdGreaterThan", code: 186, lower: compareFloats, op: ordering(greater)},
	{name: "OpFUnordGreaterThan", code: 187, lower: compareFloats, op: ordering(greater | unordered)},
	{name: "OpFOrdLessThanEqual", code: 188, lower: compareFloats, op: ordering(less | same)},
	{name: "OpFUnordLessThanEqual", code: 189, lower: compareFloats, op: ordering(less | same | unordered)},
	{name: "OpFOrdGreaterThanEqual", code: 190, lower: compareFloats, op: ordering(greater | same)},
	{name: "OpFUnordGreaterThanEqual", code: 191, lower: compareFloats, op: ordering(greater | same | unordered)},

	{name: "OpAtomicFAddEXT", code: 6035, lower: atomicOn(kindFloat), op: floatAdd},
	{name: "OpAtomicFMinEXT", code: 5614, lower: atomicOn(kindFloat), op: floatMin},
	{name: "OpAtomicFMaxEXT", code: 5615, lower: atomicOn(kindFloat), op: floatMax},
}

// The bits of Machine.Reading. Each picks the other of two results that the specification allows.
const (
	// fmin and fmax take -0 for less than +0, and not the first of the two.
	orderedZeros = 1 << iota
	// mad rounds its product.
	unfusedMad
	// fmin and fmax give the second of two zeros, as PoCL does.
	secondZero

	otherReadings = 1<<iota - 1
)

// The bits of the decoration FPFastMathMode that make results undefined. Fast implies all others.
const notNaN, notInf, fast = 0x1, 0x2, 0x10

// floatRule is the formats and the decorations of an instruction that reads or gives floats.
type floatRule struct {
	from, to  *format // nil for another kind of type
	operands  int     // how many of the first are floats
	rounding  rounding
	saturated bool
	fastMath  uint32
}

// floatRule gives nil for an instruction without floats.
func (d *decoder) floatRule(dst value, op *scalarOp, operands []value) *floatRule {
	if dst.format == nil && operands[0].format == nil {
		return nil
	}
	decorated := d.module.decorations[d.in.id]
	r := &floatRule{from: operands[0].format, to: dst.format, rounding: decorated.rounding, saturated: decorated.saturated, fastMath: decorated.fastMath}
	for _, v := range operands {
		r.operands += int(bit(v.format != nil))
	}
	if r.to == nil && !decorated.rounded {
		r.rounding = towardZero
	}
	if decorated.rounding != toNearestEven && !op.converts {
		unsupported("FPRoundingMode on an instruction that is no conversion")
	}
	return r
}

// brokenPromises gives the lanes in which an operand or the result is what FPFastMathMode rules out.
func (x *alu) brokenPromises() (lanes uint64) {
	look := func(f *format, values []uint64) {
		for i, v := range values {
			m := f.magnitude(v)
			lanes |= bit(m > f.infinity() && x.fastMath&(notNaN|fast) != 0 || m == f.infinity() && x.fastMath&(notInf|fast) != 0) << i
		}
	}
	for _, operand := range [][]uint64{x.a, x.b, x.c}[:x.operands] {
		look(x.from, operand)
	}
	if x.to != nil {
		look(x.to, x.d)
	}
	return lanes
}

func (x *alu) float(a uint64) float64   { return x.from.decode(a) }
func (x *alu) rounded(v float64) uint64 { return x.to.encode(v, x.rounding) }

// ofOne, ofTwo and ofThree compute in float64, and round to the result's format.
func ofOne(f func(a float64) float64) *scalarOp {
	return total(func(x *alu) { x.unary(func(a uint64) uint64 { return x.rounded(f(x.float(a))) }) })
}

func ofTwo(f func(a, b float64) float64) *scalarOp {
	return total(func(x *alu) { x.binary(func(a, b uint64) uint64 { return x.rounded(f(x.float(a), x.float(b))) }) })
}

func ofThree(f func(x *alu, a, b, c float64) float64) *scalarOp {
	return total(func(x *alu) {
		x.ternary(func(a, b, c uint64) uint64 { return x.rounded(f(x, x.float(a), x.float(b), x.float(c))) })
	})
}

var (
	floatAdd         = ofTwo(func(a, b float64) float64 { return a + b })
	floatSubtract    = ofTwo(func(a, b float64) float64 { return a - b })
	floatMultiply    = ofTwo(func(a, b float64) float64 { return a * b })
	floatDivide      = ofTwo(func(a, b float64) float64 { return a / b })
	fusedMultiplyAdd = ofThree(func(x *alu, a, b, c float64) float64 { return x.to.fused(a, b, c) })
	floatConvert     = conversion(func(x *alu, a uint64) uint64 { return x.rounded(x.float(a)) })
)

func conversion(f func(x *alu, a uint64) uint64) *scalarOp {
	return &scalarOp{converts: true, eval: func(x *alu) { x.unary(func(a uint64) uint64 { return f(x, a) }) }}
}

// truncation converts to an integer. Out of range that is undefined, unless it is decorated to saturate.
func truncation(signed bool) *scalarOp {
	convert := func(x *alu, a uint64) (n uint64, fits bool) {
		least, most := int64(0), x.mask
		if signed {
			most = x.mask >> 1
			least = ^int64(most)
		}
		switch v := x.rounding.integral(x.float(a)); {
		case math.IsNaN(v):
			return 0, false
		case v < float64(least):
			return uint64(least), false
		case v >= float64(most)+1: // a power of two, even where most itself is rounded
			return most, false
		case v < 0:
			return uint64(int64(v)), true
		default:
			return uint64(v), true
		}
	}
	op := conversion(func(x *alu, a uint64) uint64 {
		n, _ := convert(x, a)
		return n
	})
	op.undefinedIf = func(x *alu) uint64 {
		return x.where(func(a, _, _ uint64) bool {
			_, fits := convert(x, a)
			return !fits && !x.saturated
		})
	}
	return op
}

func class(is func(f *format, a uint64) bool) *scalarOp {
	return total(func(x *alu) { x.unary(func(a uint64) uint64 { return bit(is(x.from, a)) }) })
}

// The ways in which two floats can compare.
const (
	unordered = 1 << iota
	less
	same
	greater
)

// ordering is the comparison that holds for some of those.
func ordering(holds uint64) *scalarOp {
	return total(func(x *alu) {
		x.binary(func(a, b uint64) uint64 {
			p, q := x.float(a), x.float(b)
			return bit(max(less*bit(p < q)|same*bit(p == q)|greater*bit(p > q), unordered)&holds != 0)
		})
	})
}
