package gen

import "github.com/wavefuzz/wavefuzz/ir"

var divideFamily = family{
	name:  "divide",
	about: "divisions whose operands' known bits or sign bits sit on the limits for narrowing, and division by constants",
	shapes: []shape{
		narrowDivision, narrowDivision, narrowDivision, narrowDivision, narrowDivision, byConstant, byConstant,
		byPowerOfTwo, divRem, exactDivision, divisibility,
	},
	types: []ir.Type{
		ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I64, ir.I64, ir.I16, ir.I8,
		ir.Vec(2, 16), ir.Vec(2, 32), ir.Int(24),
	},
}

// narrowWidth is a number of bits on or next to a limit at which t's arithmetic gets cheaper.
func (g *generator) narrowWidth(t ir.Type) int {
	n := pick(g, 24, 24, 24, 32, 32, 16, 8, 23, 25, 31, 33, g.between(1, t.Bits))
	if n >= t.Bits && g.chance(80) {
		n = pick(g, t.Bits/2, t.Bits*3/4, t.Bits-1)
	}
	return min(n, t.Bits)
}

func signedness(op ir.Op) ir.Op {
	if op == ir.SDiv || op == ir.SRem {
		return ir.SExt
	}
	return ir.ZExt
}

// scalarOf keeps long vectors and wide types from the shapes whose expansions are huge.
func scalarOf(t ir.Type) ir.Type {
	if t.Len > 2 || t.TotalBits() > 64 {
		return ir.Int(min(t.Bits, 64))
	}
	return t
}

func (g *generator) narrowOperands(t ir.Type, ext ir.Op) (x, y *ir.Value) {
	n := g.narrowWidth(t)
	return g.ranged(t, n, mostly(g, ext, ext, g.ext())), g.ranged(t, pick(g, n, n, g.between(1, n), g.narrowWidth(t)), mostly(g, ext, g.ext()))
}

func narrowDivision(g *generator, t ir.Type) *ir.Value {
	op := g.divideOp()
	x, y := g.narrowOperands(scalarOf(t), signedness(op))
	if g.chance(8) {
		x = g.constant(x.Type)
	}
	return g.divide(op, x, y)
}

func (g *generator) divisor(t ir.Type) *ir.Value {
	if g.coin() {
		return g.constant(t)
	}
	return g.splatOrEach(t, func() ir.Word {
		k := pick(g, 3, 7, 10, 5, 6, 14, 255, 641, 1<<g.intn(min(t.Bits, 63)), g.between(2, 1000)) * pick(g, 1, 1, -1)
		return ir.Word{Lo: uint64(k), Hi: uint64(k >> 63)}
	})
}

func byConstant(g *generator, t ir.Type) *ir.Value {
	return g.divide(g.divideOp(), g.rangedOperand(t), g.divisor(t))
}

// byPowerOfTwo divides by a shifted one, or by a choice of constants.
func byPowerOfTwo(g *generator, t ir.Type) *ir.Value {
	t = scalarOf(t)
	if t.Bits < 8 {
		return byConstant(g, t)
	}
	op, x := g.divideOp(), g.val(t)
	if g.coin() {
		return g.op(op, x, g.op(ir.Shl, g.num(t, pick[int64](g, 1, 1, 2, 4)), g.below(t, t.Bits-2)))
	}
	return g.op(op, x, g.sel(g.cond(t), g.mask(t, g.position(t.Bits), 1), g.num(t, int64(g.between(1, 16)))))
}

// divRem wants both results of one division.
func divRem(g *generator, t ir.Type) *ir.Value {
	ops := pick(g, [2]ir.Op{ir.UDiv, ir.URem}, [2]ir.Op{ir.SDiv, ir.SRem})
	x, y := g.narrowOperands(scalarOf(t), signedness(ops[0]))
	if g.chance(30) {
		y = g.divisor(x.Type)
	}
	q := g.divide(ops[0], x, y)
	x, y = q.Args[0], q.Args[1]
	if g.chance(25) {
		return g.op(ir.Sub, x, g.op(ir.Mul, q, y))
	}
	return g.op(ops[1], x, y)
}

// exactDivision divides a multiple, which has a lowering of its own.
func exactDivision(g *generator, t ir.Type) *ir.Value {
	if t.Bits < 16 {
		return byConstant(g, t)
	}
	op, k := pick(g, ir.UDiv, ir.SDiv), int64(g.between(2, 24))
	factor := k * int64(g.between(1, 5))
	if op == ir.SDiv && g.coin() {
		k = -k
	}
	q := g.imm(op, g.imm(ir.Mul, g.ranged(t, t.Bits-8, signedness(op)), factor), k)
	q.Flags |= ir.Exact
	return q
}

func divisibility(g *generator, t ir.Type) *ir.Value {
	r := g.divide(pick(g, ir.URem, ir.SRem), g.val(t), g.divisor(t))
	return g.cmpImm(pick(g, ir.EQ, ir.NE), r, mostly[int64](g, 0, 1, 2))
}
