package gen

import "github.com/wavefuzz/wavefuzz/ir"

var bitsetFamily = family{
	name:    "bitset",
	about:   "x | 1<<n and x & ~(1<<n) at 32 and 64 bits, with near misses and with compares live across them",
	shapes:  []shape{setBit, setBit, setBit, setBitAcrossCompare, setBitAndTest},
	types:   []ir.Type{ir.I32, ir.I32, ir.I64},
	uniform: []int{100, 100, 85, 50},
}

// bit is 1<<n, or nearly.
func (g *generator) bit(t ir.Type) *ir.Value {
	if g.chance(10) {
		return g.mask(t, g.position(t.Bits), 1)
	}
	return g.op(mostly(g, ir.Shl, ir.Shl, ir.LShr), g.num(t, mostly[int64](g, 1, 2, 3, -1, -2)), g.below(t, t.Bits))
}

func (g *generator) changeBit(x, bit *ir.Value) *ir.Value {
	if g.coin() {
		return g.either(mostly(g, ir.And, ir.Or, ir.Xor), x, g.not(bit))
	}
	if g.chance(g.miss) {
		return g.either(pick(g, ir.And, ir.Or), g.not(x), bit)
	}
	return g.either(mostly(g, ir.Or, ir.Xor, ir.And, ir.Add), x, bit)
}

func setBit(g *generator, t ir.Type) *ir.Value {
	x := g.val(t)
	if g.chance(10) {
		x = g.constant(t)
	}
	v := g.changeBit(x, g.bit(t))
	if g.chance(20) {
		return g.either(pick(g, ir.Add, ir.Xor), v, x) // the tied operand lives on
	}
	return v
}

// setBitAcrossCompare keeps a compare or a carry alive while the bit changes.
func setBitAcrossCompare(g *generator, t ir.Type) *ir.Value {
	c := g.carryBit(pick(g, ir.I32, t.Elem()))
	return g.sel(c, setBit(g, t), g.operand(t))
}

// setBitAndTest compares with zero, which the flag of the logic instruction can stand in for.
func setBitAndTest(g *generator, t ir.Type) *ir.Value {
	bit := g.bit(t)
	v := g.changeBit(g.val(t), bit)
	c := g.cmpImm(pick(g, ir.NE, ir.EQ), pick(g, v, v, v, bit), mostly[int64](g, 0, 1, -1))
	return g.sel(c, g.operand(t), pick(g, v, g.constant(t)))
}
