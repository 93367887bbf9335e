package gen

import "github.com/wavefuzz/wavefuzz/ir"

var halfFamily = family{
	name:  "half",
	about: "8- and 16-bit and packed arithmetic: halves of registers read and written, and what the other half holds",
	shapes: []shape{
		widenedHalf, widenedHalf, widenedHalf, packedHalves, packedHalves, packedOperation, packedOperation, packedOperation,
		halfChain, halfChain, fused, clamped, anyOperation,
	},
	types: []ir.Type{ir.I16, ir.I16, ir.I16, ir.I16, ir.I8, ir.Vec(2, 16)},
}

// half is a 16-bit value, or a byte, which may come from the top of a register.
func (g *generator) half(t ir.Type) *ir.Value {
	if g.chance(35) {
		return g.part(g.val(pick(g, ir.I32, ir.I32, ir.Vec(2, 16), ir.I64)), pick(g, 1, 1, 0, 3), t.Bits, t, ir.ZExt)
	}
	return g.val(t)
}

func halfOf(t ir.Type) ir.Type { return ir.Int(min(container(t.Bits), 16)) }

func (g *generator) halfResult(t ir.Type) *ir.Value {
	x := g.half(t)
	switch g.intn(8) {
	case 3:
		return g.shift(g.shiftOp(), x, pick(g, t.Bits/2, t.Bits/2, t.Bits-1))
	case 4:
		return g.op(ir.Add, g.op(ir.Mul, x, g.half(t)), g.operand(t))
	case 5:
		return g.sel(g.cmp(g.pred(), x, g.operand(t)), g.half(t), g.operand(t))
	case 6:
		return g.apply(g.supported(t, elementwise...), x)
	case 7:
		return g.op(pick(g, ir.Add, ir.Sub, g.logicOp(), g.minMaxOp()), x, g.half(t))
	}
	return g.binary(g.binaryOp(), x)
}

// widenedHalf uses a narrow result at full width, where it matters what the instruction left above.
func widenedHalf(g *generator, t ir.Type) *ir.Value {
	v := g.cast(g.halfResult(halfOf(t)), pick(g, 32, 32, 32, 64))
	if g.chance(70) {
		return g.binary(g.binaryOp(), v)
	}
	return v
}

func packedHalves(g *generator, t ir.Type) *ir.Value {
	t = halfOf(t)
	element := func(int) *ir.Value { return pick(g, g.halfResult, g.halfResult, g.half, g.constant)(t) }
	switch g.intn(3) {
	case 1:
		return g.join([]*ir.Value{g.zext(element(0), 2*t.Bits), g.shift(ir.Shl, g.cast(element(1), 2*t.Bits), t.Bits)})
	case 2:
		return g.op(ir.InsertElement, g.val(ir.Vec(2, t.Bits)), element(0), i32(g.intn(2)))
	}
	return g.build(ir.Vec(2, t.Bits), element)
}

// packedOperation has operands that op_sel, negation and packed inline constants can stand for.
func packedOperation(g *generator, _ ir.Type) *ir.Value {
	t := ir.Vec(pick(g, 2, 2, 2, 4), 16)
	operand := func() *ir.Value {
		switch g.intn(8) {
		case 4:
			return g.constant(t)
		case 5:
			return each(t, func() ir.Word { return ir.Word{Lo: pick(g, 0, uint64(g.between(-17, 65)), pick(g, floatBits[16]...))} })
		case 6:
			return g.op(ir.Xor, g.swizzled(t), each(t, func() ir.Word { return ir.Word{Lo: pick[uint64](g, 0x8000, 0x8000, 0)} }))
		case 7:
			return g.zext(g.shift(ir.LShr, g.val(t.WithBits(32)), pick(g, 0, 16)), 16)
		}
		return g.swizzled(t)
	}
	var v *ir.Value
	switch g.intn(6) {
	case 4:
		v = g.op(g.shiftOp(), operand(), g.amount(t))
	case 5:
		v = g.op(ir.Add, g.op(ir.Mul, g.swizzled(t), operand()), operand())
	default:
		v = g.either(pick(g, ir.Add, ir.Sub, ir.Add, ir.Sub, ir.Mul, g.minMaxOp(), pick(g, ir.UAddSat, ir.USubSat, ir.SAddSat, ir.SSubSat)), g.swizzled(t), operand())
	}
	if g.chance(20) {
		return g.cast(v, pick(g, 32, 8))
	}
	return g.oneElement(v)
}

// halfChain changes width between operations.
func halfChain(g *generator, t ir.Type) *ir.Value {
	v := g.half(halfOf(t))
	for range g.between(2, 3) {
		v = g.cast(g.binary(g.binaryOp(), v), pick(g, 16, 8, 32))
	}
	return v
}
