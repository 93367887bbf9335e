package gen

import "github.com/wavefuzz/wavefuzz/ir"

var bitfieldFamily = family{
	name:  "bitfield",
	about: "fields extracted and inserted at constant and variable places, shift chains, rotates and bit scans",
	shapes: []shape{
		constantField, constantField, variableField, variableField, insertedField, fieldIntrinsic, fieldIntrinsic,
		shiftChain, shiftChain, rotated, funnel, funnel, bitScan, bitScan,
	},
	types: []ir.Type{ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I16, ir.I16, ir.I8, ir.Vec(2, 16), ir.Vec(2, 32)},
}

// field is a position and a length, which may end on the top bit or run past it.
func (g *generator) field(t ir.Type) (at, n int) {
	at = g.position(t.Bits)
	return at, max(1, pick(g, g.position(t.Bits-at), g.near(t.Bits-at), g.position(t.Bits), 1))
}

func constantField(g *generator, t ir.Type) *ir.Value {
	x := g.val(t)
	at, n := g.field(t)
	right := pick(g, ir.LShr, ir.AShr)
	switch g.intn(5) {
	case 1:
		return g.shift(right, g.op(ir.And, x, g.mask(t, at, n)), g.near(at))
	case 2:
		return g.shift(right, g.shift(ir.Shl, x, t.Bits-at-n), t.Bits-n)
	case 3:
		return g.inReg(g.shift(right, x, at), n, ir.SExt)
	case 4:
		return g.cast(g.cast(g.shift(right, x, at), g.fit(t.WithBits(min(pick(g, 8, 16, n), t.Bits))).Bits), t.Bits)
	}
	return g.low(g.shift(right, x, at), n)
}

// spare is the width less a variable number of bits from 1 to the whole width.
func (g *generator) spare(t ir.Type) *ir.Value {
	var n *ir.Value
	one, all := ir.ConstOf(t, 1), g.num(t, int64(t.Bits))
	switch g.intn(4) {
	case 1:
		n = g.op(ir.Add, g.below(t, t.Bits), one)
	case 2:
		n = g.below(t, t.Bits)
		n = g.selectIf(ir.EQ, n, ir.ConstOf(t, 0), pick(g, all, one), n)
	default:
		n = g.op(ir.UMin, g.nonzero(g.val(t)), all)
	}
	return g.op(ir.Sub, all, n)
}

// lowMask has a variable number of low bits set.
func (g *generator) lowMask(t ir.Type) *ir.Value {
	switch g.intn(3) {
	case 1:
		return g.not(g.op(ir.Shl, g.num(t, -1), g.below(t, t.Bits)))
	case 2:
		return g.op(ir.LShr, g.num(t, -1), g.spare(t))
	}
	return g.imm(ir.Add, g.op(ir.Shl, g.num(t, 1), g.below(t, t.Bits)), mostly[int64](g, -1, 1, -2))
}

func variableField(g *generator, t ir.Type) *ir.Value {
	x := g.val(t)
	if g.coin() {
		x = g.op(pick(g, ir.LShr, ir.LShr, ir.AShr), x, g.amount(t))
	}
	switch g.intn(5) {
	case 3:
		by := pick(g, (*generator).spare, (*generator).amount)(g, t)
		return g.op(pick(g, ir.LShr, ir.AShr), g.op(ir.Shl, x, by), by)
	case 4:
		return g.low(g.op(pick(g, ir.LShr, ir.AShr), x, g.below(t, t.Bits)), 1+g.position(t.Bits))
	}
	return g.either(ir.And, x, g.lowMask(t))
}

func insertedField(g *generator, t ir.Type) *ir.Value {
	var m *ir.Value
	switch at, n := g.field(t); g.intn(3) {
	case 0:
		m = g.mask(t, at, n)
	case 1:
		m = g.op(ir.Shl, g.lowMask(t), g.amount(t))
	default:
		m = g.val(t)
	}
	x, y := g.operand(t), g.val(t)
	if g.coin() {
		return g.either(ir.Xor, x, g.either(ir.And, g.either(ir.Xor, x, y), m))
	}
	return g.join([]*ir.Value{g.either(ir.And, y, m), g.either(ir.And, x, g.not(m))})
}

// extractField is ubfe or sbfe of a 32-bit x, within its bits.
func (g *generator) extractField(x *ir.Value) *ir.Value {
	at, n := g.field(ir.I32)
	offset, width := i32(at), i32(mostly(g, min(n, 32-at, 31), 0))
	switch g.intn(6) {
	case 3:
		offset, width = g.low(g.val(ir.I32), 4), i32(pick(g, 8, 16, 1, g.between(0, 17)))
	case 4:
		offset, width = i32(pick(g, 0, 0, 1)), g.low(g.val(ir.I32), 5)
	case 5:
		offset, width = g.low(g.val(ir.I32), 4), g.low(g.val(ir.I32), 4)
	}
	return g.op(pick(g, ir.UBFE, ir.SBFE), x, offset, width)
}

func fieldIntrinsic(g *generator, t ir.Type) *ir.Value {
	if !g.can(ir.UBFE) {
		return constantField(g, t)
	}
	v := g.extractField(g.rangedOperand(ir.I32))
	switch g.intn(4) {
	case 2:
		return g.extractField(v)
	case 3:
		return g.probe(v)
	}
	return v
}

// shiftChain alternates shifts with constants and changes of width, which folds reorder and merge.
func shiftChain(g *generator, t ir.Type) *ir.Value {
	x, by := g.val(t), g.position(t.Bits)
	for range g.between(2, 3) {
		w := x.Type.Bits
		by = pick(g, g.position(w), g.near(by), g.near(w-by), g.between(1, 4))
		switch x = g.shift(g.shiftOp(), x, by); g.intn(5) {
		case 2, 3:
			x = g.op(pick(g, ir.And, ir.Add, ir.Or, ir.Xor), x, g.operand(x.Type))
		case 4:
			x = g.cast(x, pick(g, 32, 16, 64, 8))
		}
	}
	return g.cast(x, t.Bits)
}

// rotated spells a rotate or a funnel shift with two shifts.
func rotated(g *generator, t ir.Type) *ir.Value {
	x, top := g.val(t), int64(t.Bits-1)
	y := pick(g, x, g.val(t))
	left, right := ir.Shl, mostly(g, ir.LShr, ir.AShr)
	if g.coin() {
		left, right = right, left
	}
	if !ordinary(t) || g.chance(40) {
		by := g.position(t.Bits)
		return g.join([]*ir.Value{g.shift(left, x, by), g.shift(right, y, g.near(t.Bits-by))})
	}
	n := g.val(t)
	first := g.op(left, x, g.imm(ir.And, n, top))
	if g.coin() {
		return g.join([]*ir.Value{first, g.op(right, y, g.imm(ir.And, g.neg(n), top))})
	}
	return g.join([]*ir.Value{first, g.op(right, g.shift(right, y, 1), g.imm(ir.And, g.not(n), top))})
}

// bitScan counts bits, with the guards for zero that the machine's own answer of -1 can replace.
func bitScan(g *generator, t ir.Type) *ir.Value {
	x, op, w := g.rangedOperand(t), pick(g, ir.Ctlz, ir.Cttz), int64(t.Bits)
	switch g.intn(8) {
	case 3:
		return g.either(pick(g, ir.Add, ir.Add, ir.Sub), g.op(ir.CtPop, x), g.operand(t))
	case 4:
		return g.cmpImm(g.pred(), g.apply(pick(g, op, ir.CtPop), x), pick(g, 1, 2, w, w-1, 0))
	case 5:
		return g.imm(ir.Add, g.op(ir.Ctlz, g.op(ir.Xor, x, g.shift(ir.AShr, x, g.near(t.Bits-1))), boolean(false)), -1)
	case 6:
		if t == ir.I32 && g.can(ir.SFFBH) {
			return g.probe(g.op(ir.SFFBH, x))
		}
		return g.op(pick(g, ir.Xor, ir.Sub, ir.UMin), g.num(t, pick(g, w-1, w)), g.apply(op, x))
	case 7:
		n := g.op(op, x, boolean(false))
		return g.selectIf(ir.EQ, n, g.num(t, w), g.num(t, -1), n)
	}
	out := pick(g, t, t, t.WithBits(32))
	n := g.hide(g.zext(g.hide(g.op(op, x, boolean(g.coin()))), out.Bits))
	return g.selectIf(ir.EQ, x, g.num(t, 0), g.num(out, pick(g, -1, -1, w, 0, 32)), n)
}
