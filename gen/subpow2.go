package gen

import "github.com/wavefuzz/wavefuzz/ir"

var subPow2Family = family{
	name:  "subpow2",
	about: "ashr, sdiv, srem and signed compares at widths such as i4, i7, i24 and i33, over dirty high bits",
	shapes: []shape{
		oddShift, oddShift, oddDivision, oddDivision, oddDivision, oddCompare, oddCompare,
		oddUnsigned, oddUnsigned, anyOperation, minMax,
	},
	types: []ir.Type{
		ir.Int(4), ir.Int(7), ir.Int(24), ir.Int(33), ir.Int(4), ir.Int(7), ir.Int(24), ir.Int(33),
		ir.Int(2), ir.Int(3), ir.Int(5), ir.Int(9), ir.Int(12), ir.Int(15), ir.Int(17), ir.Int(23), ir.Int(25), ir.Int(31),
		ir.Int(40), ir.Int(48), ir.Int(63), ir.Vec(2, 4), ir.Vec(2, 24), ir.Vec(4, 7), ir.Vec(3, 12),
	},
}

// oddVal is a value whose container has dirty high bits, or clean ones, so that a fault of the
// operation itself shows apart from a fault of the truncation.
func (g *generator) oddVal(t ir.Type) *ir.Value {
	if ordinary(t) || g.coin() {
		return g.val(t)
	}
	return g.zext(g.low(g.input(t.WithBits(container(t.Bits))), t.Bits), t.Bits)
}

func (g *generator) oddOperand(t ir.Type) *ir.Value {
	if g.chance(35) {
		return g.constant(t)
	}
	return g.oddVal(t)
}

// oddResult now and then widens v and clears the high bits by hand, for the same reason.
func (g *generator) oddResult(v *ir.Value) *ir.Value {
	if g.coin() {
		return v
	}
	return g.low(g.zext(v, max(32, container(v.Type.Bits))), v.Type.Bits)
}

func oddShift(g *generator, t ir.Type) *ir.Value {
	return g.oddResult(g.op(ir.AShr, g.oddVal(t), g.amount(t)))
}

func oddDivision(g *generator, t ir.Type) *ir.Value {
	return g.oddResult(g.divide(pick(g, ir.SDiv, ir.SRem), g.oddVal(t), g.oddOperand(t)))
}

func oddCompare(g *generator, t ir.Type) *ir.Value {
	c := g.cmp(pick(g, ir.SLT, ir.SLE, ir.SGT, ir.SGE), g.oddVal(t), g.oddOperand(t))
	if g.chance(30) {
		return g.sel(c, g.operand(t), g.operand(t))
	}
	return c
}

func oddUnsigned(g *generator, t ir.Type) *ir.Value {
	return g.oddResult(g.binary(pick(g, ir.Add, ir.Sub, ir.Mul, ir.Shl, ir.LShr, ir.UDiv, ir.URem, ir.Xor), g.oddVal(t)))
}
