package gen

import "github.com/wavefuzz/wavefuzz/ir"

var clampFamily = family{
	name:  "clamp",
	about: "clamps, medians, chains of min and max, saturating arithmetic and truncation, abs and averages",
	shapes: []shape{
		clamped, clamped, clamped, median, extremes, saturatedNarrow, saturatedNarrow, saturatedPair, saturatedPair,
		saturating, saturating, saturatedByHand, absolute, average,
	},
	types: []ir.Type{
		ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I16, ir.I16, ir.I16, ir.I64, ir.I64, ir.I8,
		ir.Vec(2, 16), ir.Vec(2, 16), ir.Vec(2, 32), ir.Vec(4, 8), ir.Vec(4, 16),
	},
}

// order is the minimum and the maximum of one signedness, or nearly.
func (g *generator) order(ext ir.Op) (least, most ir.Op) {
	if ext == ir.SExt {
		return mostly(g, ir.SMin, ir.UMin), mostly(g, ir.SMax, ir.UMax)
	}
	return mostly(g, ir.UMin, ir.SMin), mostly(g, ir.UMax, ir.SMax)
}

func (g *generator) clamp(x, lo, hi *ir.Value, ext ir.Op) *ir.Value {
	least, most := g.order(ext)
	if g.coin() {
		return g.extreme(most, g.extreme(least, x, hi), lo)
	}
	return g.extreme(least, g.extreme(most, x, lo), hi)
}

// clamped has bounds in either order, which may also be equal or differ in sign.
func clamped(g *generator, t ir.Type) *ir.Value {
	v := g.clamp(g.rangedOperand(t), g.constant(t), mostly(g, g.constant, g.val)(t), g.ext())
	if g.chance(30) {
		return g.probe(v)
	}
	return v
}

func median(g *generator, t ir.Type) *ir.Value {
	x, y, z := g.val(t), g.operand(t), g.operand(t)
	least, most := g.order(g.ext())
	if g.coin() {
		least, most = most, least
	}
	return g.either(most, g.either(least, x, y), g.either(least, g.either(most, x, mostly(g, y, z)), z))
}

func extremes(g *generator, t ir.Type) *ir.Value {
	v, op := g.val(t), g.minMaxOp()
	for range g.between(2, 4) {
		if g.chance(30) {
			op = g.minMaxOp()
		}
		if g.chance(15) {
			v = g.cast(v, pick(g, 32, 16, 64))
		}
		v = g.either(op, v, g.rangedOperand(v.Type))
	}
	return v
}

// saturate clamps x to the range of n bits, or nearly.
func (g *generator) saturate(x *ir.Value, n int, to ir.Op) *ir.Value {
	lo, hi := int64(0), int64(ones(n))
	if to == ir.SExt {
		lo, hi = -1<<(n-1), int64(ones(n-1))
	}
	lo, hi = lo+int64(g.near(0)), hi+int64(g.near(0))
	if lo == 0 && g.chance(25) {
		return g.extreme(ir.UMin, x, g.num(x.Type, hi))
	}
	return g.clamp(x, g.num(x.Type, mostly(g, lo, lo, hi)), g.num(x.Type, hi), ir.SExt)
}

// saturatedNarrow saturates a value, or a sum of narrow ones, and truncates it.
func saturatedNarrow(g *generator, t ir.Type) *ir.Value {
	if t.Bits <= 32 && g.chance(30) {
		t = vectorOf(t)
	}
	n, to := min(max(t.Bits/pick(g, 2, 2, 4), 8), t.Bits), g.ext()
	x := g.val(t)
	if g.chance(30) {
		x = g.op(pick(g, ir.Add, ir.Sub, ir.Mul), g.ranged(t, n, to), g.ranged(t, n, to))
	}
	return g.zext(g.saturate(x, n, to), pick(g, container(n), container(n), t.Bits))
}

// saturatedPair packs two saturated values, which may have been shifted.
func saturatedPair(g *generator, t ir.Type) *ir.Value {
	if t = wordType(t.Elem()); t == ir.I64 && g.chance(70) {
		t = ir.I32
	}
	n, to := min(pick(g, 8, 8, 16), t.Bits/2), g.ext()
	var by *ir.Value
	if n == 8 && t.Bits > 16 || g.chance(25) {
		by = g.amount(t)
	}
	half := func(int) *ir.Value {
		x := g.val(t)
		if by != nil {
			x = g.op(mostly(g, ir.AShr, ir.LShr), x, by)
		}
		return g.saturate(x, n, to)
	}
	if g.coin() {
		pair := g.build(ir.Vec(2, n), func(i int) *ir.Value { return g.zext(half(i), n) })
		return g.cast(g.bitcast(pair, ir.Int(2*n)), pick(g, 32, 2*n))
	}
	low := half(0)
	if to == ir.SExt {
		low = g.low(low, n)
	}
	return g.zext(g.join([]*ir.Value{low, g.shift(ir.Shl, half(1), n)}), pick(g, 2*n, t.Bits))
}

func saturatedByHand(g *generator, t ir.Type) *ir.Value {
	x, y := g.val(t), g.operand(t)
	switch g.intn(4) {
	case 1:
		return g.op(ir.Sub, g.either(mostly(g, ir.UMax, ir.SMax), x, y), y)
	case 2:
		return g.op(ir.Add, g.either(ir.UMin, x, g.not(y)), y)
	case 3:
		sum, flag := g.carry(false, x, y)
		return g.sel(flag, g.num(t, -1), sum)
	}
	return g.selectIf(mostly(g, ir.UGT, ir.UGE, ir.SGT), x, y, g.op(ir.Sub, x, y), g.num(t, 0))
}

func absolute(g *generator, t ir.Type) *ir.Value {
	x := g.rangedOperand(t)
	if g.chance(35) {
		x = g.op(ir.Sub, x, g.rangedOperand(t))
	}
	var v *ir.Value
	switch g.intn(5) {
	case 1:
		v = g.either(mostly(g, ir.SMax, ir.SMin, ir.UMin), x, g.neg(x))
	case 2:
		sign := g.shift(ir.AShr, x, g.near(t.Bits-1))
		v = g.op(ir.Sub, g.op(ir.Xor, x, sign), sign)
	case 3:
		v = g.selectIf(pick(g, ir.SLT, ir.SLE, ir.SGT), x, g.num(t, int64(g.near(0))), g.neg(x), x)
	default:
		v = g.apply(ir.Abs, x)
	}
	if g.chance(40) {
		return g.probe(v)
	}
	return v
}

// average halves a sum without overflow, rounding down or up.
func average(g *generator, t ir.Type) *ir.Value {
	x, y, ext := g.val(t), g.operand(t), g.ext()
	if g.coin() {
		half := g.shift(shiftRight(ext), g.op(ir.Xor, x, y), 1)
		if g.coin() {
			return g.op(ir.Sub, g.op(ir.Or, x, y), half)
		}
		return g.either(ir.Add, g.op(ir.And, x, y), half)
	}
	wide := g.fit(t.WithBits(min(2*t.Bits, 128))).Bits
	sum := g.op(ir.Add, g.resize(x, wide, ext), g.resize(y, wide, ext))
	if g.coin() {
		sum = g.imm(ir.Add, sum, 1)
	}
	return g.zext(g.shift(pick(g, ir.LShr, ir.AShr), sum, 1), t.Bits)
}
