package gen

import "github.com/wavefuzz/wavefuzz/ir"

var floatClampFamily = family{
	name:  "fclamp",
	about: "float minima and maxima of every kind, also as selects; medians, clamps and canonicalize",
	shapes: []shape{
		floatExtreme, floatExtreme, floatExtremes, floatExtremes, floatClamped, floatClamped, floatClamped, unitClamped, unitClamped,
		floatMedian, floatMedian, canonical,
	},
	types: floatTypes,
}

// floatOrder is the minimum and the maximum of one kind.
func (g *generator) floatOrder(t ir.Type) (least, most ir.Op) {
	least = g.floatOp(t, ir.Minimum, ir.MinimumNum, ir.MinNum, ir.MinNum)
	return least, least + 1
}

func (g *generator) floatMinMaxOp(t ir.Type) ir.Op {
	least, most := g.floatOrder(t)
	return pick(g, least, most)
}

// floatBound is a minimum or a maximum, as an intrinsic or as a compare and a select.
func (g *generator) floatBound(op ir.Op, x, y *ir.Value) *ir.Value {
	if !g.chance(25) {
		return g.either(op, x, y)
	}
	side := ir.Less
	if (op-ir.MinNum)%2 == 1 {
		side = ir.Greater
	}
	return g.floatSelectIf(side|pick(g, 0, ir.Equal)|pick(g, 0, ir.Unordered), x, y, x, y)
}

func floatExtreme(g *generator, t ir.Type) *ir.Value {
	x, y := g.float(t), g.floatOperand(t)
	if g.chance(15) { // the select of what the compare had negated
		return g.floatSelectIf(g.fpred(), x, y, g.fneg(x), g.fneg(y))
	}
	return g.floatBound(g.floatMinMaxOp(t), x, y)
}

// floatExtremes is a chain that may become min3, max3 or minmax.
func floatExtremes(g *generator, t ir.Type) *ir.Value {
	least, most := g.floatOrder(t)
	v, op := g.float(t), pick(g, least, most)
	for range g.between(2, 3) {
		v = g.either(op, v, g.floatOperand(t))
		op = mostly(g, pick(g, op, op, least, most), g.floatMinMaxOp(t))
		if g.chance(10) {
			v = g.signed(v)
		}
	}
	return v
}

func (g *generator) floatClamp(x, lo, hi *ir.Value) *ir.Value {
	least, most := g.floatOrder(x.Type)
	most = mostly(g, most, g.floatMinMaxOp(x.Type))
	switch way := g.intn(5); {
	case way == 4 && g.offers(ir.FMed3, x.Type):
		args, first := [3]*ir.Value{x, lo, hi}, g.intn(3)
		if g.coin() {
			args[1], args[2] = hi, lo
		}
		return g.op(ir.FMed3, args[first], args[(first+1)%3], args[(first+2)%3])
	case way%2 == 1:
		return g.floatBound(most, g.floatBound(least, x, hi), lo)
	}
	return g.floatBound(least, g.floatBound(most, x, lo), hi)
}

// clampToUnit clamps to [0, 1], which an instruction can do to its own result, or nearly.
func (g *generator) clampToUnit(x *ir.Value) *ir.Value {
	t := x.Type
	return g.floatClamp(x, mostly(g, g.real(t, 0), g.mask(t, t.Bits-1, 1), g.real(t, -1)), mostly(g, g.real(t, 1), g.real(t, 1), g.constant(t)))
}

// maybeQuiet is a value that the backend may know to be no signalling NaN, or no NaN at all.
func (g *generator) maybeQuiet(t ir.Type) *ir.Value {
	return g.convert(pick(g, (*generator).float, (*generator).float, floatArithmetic, floatArithmetic, floatUnary, fromInteger,
		refloated, multiplyAdded, hardwareOperation)(g, t), t)
}

func floatClamped(g *generator, t ir.Type) *ir.Value {
	lo, hi := g.constant(t), g.constant(t)
	if t.FloatValue(lo.Words[0].Lo) > t.FloatValue(hi.Words[0].Lo) && !g.chance(g.miss) {
		lo, hi = hi, lo
	}
	return g.sometimesProbed(g.floatClamp(g.maybeQuiet(t), lo, hi))
}

func unitClamped(g *generator, t ir.Type) *ir.Value {
	x := g.maybeQuiet(t)
	if g.chance(25) { // an output modifier
		x = g.op(ir.FMul, x, g.real(t, pick(g, 2, 4, 0.5)))
	}
	return g.sometimesProbed(g.clampToUnit(g.modified(x)))
}

func floatMedian(g *generator, t ir.Type) *ir.Value {
	if t == ir.Float && g.can(ir.FMed3) && g.chance(15) { // it may be done in half precision
		half := func() *ir.Value { return g.refloat(g.floatOperand(ir.Half), t) }
		return g.refloat(g.op(ir.FMed3, half(), half(), g.nearly(half(), g.constant(t))), ir.Half)
	}
	x, y, z := g.float(t), g.floatOperand(t), g.floatOperand(t)
	if g.offers(ir.FMed3, t) && g.chance(40) {
		return g.op(ir.FMed3, x, y, z)
	}
	least, most := g.floatOrder(t)
	if g.coin() {
		least, most = most, least
	}
	return g.either(most, g.either(least, x, y), g.either(least, g.either(most, x, mostly(g, y, z)), z))
}

// canonical canonicalizes what may be so already.
func canonical(g *generator, t ir.Type) *ir.Value {
	x := g.convert(pick(g, (*generator).floatOperand, (*generator).maybeQuiet, floatExtreme, floatChoice, copiedSign, signBits, (*generator).swizzled)(g, t), t)
	return g.op(g.floatOp(t, ir.Canonicalize, ir.Canonicalize, ir.Canonicalize, ir.FNeg), g.modified(x))
}
