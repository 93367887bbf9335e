package gen

import "github.com/wavefuzz/wavefuzz/ir"

var readFirstLaneFamily = family{
	name:    "readfirstlane",
	about:   "readfirstlane of extended uniform compares, of divergent values and of halves, also with lane 0 off",
	shapes:  []shape{firstOfCompare, firstOfCompare, firstOfCompare, firstOfValue, firstOfHalf, firstUnderBranch, firstUnderBranch},
	types:   []ir.Type{ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I16},
	uniform: []int{0, 30, 70},
	flow:    []int{0, 0, 20},
	merge:   []int{0, 0, 40, 100},
}

// crossing is x at a type that can move between lanes.
func (g *generator) crossing(x *ir.Value) *ir.Value {
	if g.target.crosses(x.Type) {
		return x
	}
	return g.convert(x, ir.I32)
}

func (g *generator) first(x *ir.Value) *ir.Value {
	if !g.can(ir.ReadFirstLane) {
		return x
	}
	v := g.op(ir.ReadFirstLane, g.crossing(x))
	if g.chance(30) {
		defer g.setScalar(g.coin())()
		return g.binary(g.binaryOp(), v)
	}
	return v
}

// extendedCompare is a bool as a number. It is mostly uniform.
func (g *generator) extendedCompare(t ir.Type) *ir.Value {
	defer g.setScalar(mostly(g, true, false))()
	t = t.Elem()
	c := g.cond(pick(g, ir.I32, ir.I32, t))
	if g.chance(12) && g.can(ir.InverseBallot) && g.fact(c).uniform {
		// A choice between lane masks looks just like a uniform bool, but lanes may differ.
		mask := ir.Int(g.target.Wave)
		c = g.op(ir.InverseBallot, g.sel(c, g.num(mask, pick[int64](g, 1, -1, -2, 3, 15, -5)), ir.ConstOf(mask, 0)))
	}
	if g.chance(15) {
		return g.sel(c, g.constant(t), ir.ConstOf(t, 0))
	}
	return g.cast(c, t.Bits)
}

func firstOfCompare(g *generator, t ir.Type) *ir.Value { return g.first(g.extendedCompare(t)) }

func firstOfValue(g *generator, t ir.Type) *ir.Value {
	defer g.setScalar(g.chance(20))()
	return g.first(g.val(t))
}

// firstOfHalf reads one half of a 64-bit value whose halves differ in kind.
func firstOfHalf(g *generator, _ ir.Type) *ir.Value {
	var x *ir.Value
	switch g.intn(3) {
	case 0:
		x = g.extendedCompare(ir.I64)
	case 1:
		x = g.val(ir.I64)
	default:
		special := g.intn(2)
		x = g.bitcast(g.build(ir.Vec(2, 32), func(i int) *ir.Value {
			if i == special {
				return g.extendedCompare(ir.I32)
			}
			return g.operand(ir.I32)
		}), ir.I64)
	}
	if g.coin() {
		return g.first(x)
	}
	return g.first(g.zext(g.shift(ir.LShr, x, pick(g, 0, 32)), 32))
}

// firstUnderBranch reads where the first active lane need not be lane 0.
func firstUnderBranch(g *generator, t ir.Type) *ir.Value {
	if g.regions >= maxRegions {
		return firstOfCompare(g, t)
	}
	var outside *ir.Value
	if g.chance(35) {
		outside = pick(g, (*generator).extendedCompare, (*generator).val)(g, t)
	}
	return g.ifElse(g.branchCond(), t, func() *ir.Value {
		if outside != nil {
			return g.first(outside)
		}
		return pick(g, firstOfCompare, firstOfCompare, firstOfValue, firstOfHalf)(g, t)
	})
}
