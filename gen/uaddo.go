package gen

import "github.com/wavefuzz/wavefuzz/ir"

var uaddoFamily = family{
	name:    "uaddo",
	about:   "uaddo, usubo and carry chains, with the carry extended, selected on and branched on",
	shapes:  []shape{usedCarry, usedCarry, carryChain, carryChain, carryIn, carryIn, carryIn, boolSum},
	types:   []ir.Type{ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I16},
	uniform: []int{0, 20, 60, 100},
}

// carry adds or subtracts, and gives the carry by the intrinsic or by a compare.
func (g *generator) carry(subtract bool, x, y *ir.Value) (value, flag *ir.Value) {
	switch byCompare := g.chance(15); {
	case byCompare && subtract:
		return g.op(ir.Sub, x, y), g.cmp(mostly(g, ir.ULT, ir.ULE, ir.SLT), x, y)
	case byCompare:
		value = g.op(ir.Add, x, y)
		return value, g.cmp(mostly(g, ir.ULT, ir.ULE, ir.SLT), value, pick(g, x, y))
	case subtract:
		return g.overflow(g.overflowOp(x.Type, ir.USubO, ir.SSubO), x, y)
	case g.chance(25):
		x, y = y, x
	}
	return g.overflow(g.overflowOp(x.Type, ir.UAddO, ir.SAddO), x, y)
}

func (g *generator) overflowOp(t ir.Type, unsigned, signed ir.Op) ir.Op {
	if g.chance(g.miss) && !g.avoids(signed, t) {
		return signed
	}
	return unsigned
}

// useCarry puts a carry to one of its uses.
func (g *generator) useCarry(value, flag *ir.Value) *ir.Value {
	t := value.Type
	switch g.intn(8) {
	case 3:
		return g.sel(flag, g.operand(t), value)
	case 4:
		return g.either(pick(g, ir.Add, ir.Sub, ir.Xor, ir.Or), pick(g, value, g.val(t)), g.cast(flag, t.Bits))
	case 5:
		if t.IsScalar() && g.regions < maxRegions && g.coin() {
			return g.ifElse(flag, t, func() *ir.Value { return g.stored(value) })
		}
		return g.sel(flag, g.constant(t), g.constant(t))
	case 6:
		return g.cast(g.op(g.logicOp(), flag, g.cond(t)), t.Bits)
	case 7:
		return g.cast(g.not(flag), t.Bits)
	}
	return g.cast(flag, pick(g, t.Bits, t.Bits, 32, 64))
}

func usedCarry(g *generator, t ir.Type) *ir.Value {
	value, flag := g.carry(g.coin(), g.val(t), g.operand(t))
	if g.chance(g.miss) {
		// The lowest bit of the sum is kept like a carry, but the bits above it are not 0.
		flag = g.zext(value, 1)
	}
	return g.useCarry(value, flag)
}

// carryChain adds or subtracts numbers of several limbs.
func carryChain(g *generator, t ir.Type) *ir.Value {
	subtract := g.coin()
	value, flag := g.carry(subtract, g.val(t), g.operand(t))
	for range pick(g, 1, 1, 2) {
		subtract = mostly(g, subtract, !subtract)
		in := g.resize(flag, t.Bits, mostly(g, ir.ZExt, ir.SExt))
		partial, first := g.carry(subtract, g.val(t), g.operand(t))
		value, flag = g.carry(subtract, partial, in)
		flag = g.op(pick(g, ir.Or, ir.Or, ir.Xor, mostly(g, ir.Or, ir.And)), first, flag)
	}
	return g.useCarry(value, flag)
}

// carryBit is a bool that is, or can pass for, a carry.
func (g *generator) carryBit(t ir.Type) *ir.Value {
	if g.chance(35) {
		return g.cond(t)
	}
	_, flag := g.carry(g.coin(), g.val(t), g.operand(t))
	return flag
}

// carryIn is a sum of two values and a bool in any order, where any step may report its carry.
func carryIn(g *generator, t ir.Type) *ir.Value {
	terms := []*ir.Value{g.val(t), g.operand(t), g.resize(g.carryBit(t), t.Bits, pick(g, ir.ZExt, ir.ZExt, ir.ZExt, ir.SExt))}
	if g.chance(30) {
		terms[1], terms[2] = terms[2], terms[1]
	}
	subtract, sum := g.chance(40), terms[0]
	var flag *ir.Value
	for _, term := range terms[1:] {
		switch subtract = mostly(g, subtract, !subtract); {
		case g.coin():
			sum, flag = g.carry(subtract, sum, term)
		case subtract:
			sum = g.op(ir.Sub, sum, term)
		default:
			sum = g.either(ir.Add, sum, term)
		}
	}
	if flag == nil {
		return sum
	}
	return g.useCarry(sum, flag)
}

// boolSum adds and subtracts extended bools, which become additions with carry.
func boolSum(g *generator, t ir.Type) *ir.Value {
	sum := g.operand(t)
	for range g.between(1, 2) {
		sum = g.either(pick(g, ir.Add, ir.Sub), sum, g.cast(g.carryBit(t), t.Bits))
	}
	return g.either(pick(g, ir.Add, ir.Sub), sum, g.operand(t))
}
