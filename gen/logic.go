package gen

import "github.com/wavefuzz/wavefuzz/ir"

var logicFamily = family{
	name:   "logic",
	about:  "graphs of and, or, xor and not over a few values with shared nodes, and fused three-operand operations",
	shapes: []shape{logicGraph, logicGraph, logicGraph, logicGraph, arithmeticGraph, fused, fused, signBitChoice},
	types: []ir.Type{
		ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I16, ir.I16, ir.I8,
		ir.Vec(2, 32), ir.Vec(2, 16), ir.Vec(4, 32),
	},
}

// graph applies operations to a few leaves and to each other's results.
func (g *generator) graph(t ir.Type, node func(x, y *ir.Value) *ir.Value) *ir.Value {
	nodes := []*ir.Value{g.val(t), g.val(t)}
	for range pick(g, 1, 1, 0, 2) {
		nodes = append(nodes, g.operand(t))
	}
	x := nodes[0]
	for range g.between(2, 6) {
		i := g.intn(len(nodes))
		if nodes[i] == x {
			i = (i + 1) % len(nodes)
		}
		y := nodes[i]
		if g.chance(25) {
			y = node(y, nodes[(i+1)%len(nodes)])
			nodes = append(nodes, y)
		}
		x = node(x, y)
		nodes = append(nodes, x)
	}
	return x
}

func logicGraph(g *generator, t ir.Type) *ir.Value {
	return g.graph(t, func(x, y *ir.Value) *ir.Value {
		if g.chance(15) {
			return g.either(g.logicOp(), x, g.not(y))
		}
		if g.chance(10) {
			return g.not(g.either(g.logicOp(), x, y))
		}
		return g.either(g.logicOp(), x, y)
	})
}

// arithmeticGraph meets the identities that hold between sums, logic, minima and selects.
func arithmeticGraph(g *generator, t ir.Type) *ir.Value {
	return g.graph(t, func(x, y *ir.Value) *ir.Value {
		switch g.intn(10) {
		case 6:
			return g.either(g.minMaxOp(), x, y)
		case 7:
			return g.sel(g.cmp(g.pred(), x, y), pick(g, x, y, g.constant(t)), pick(g, y, x, g.constant(t)))
		case 8:
			return g.either(pick(g, ir.Add, ir.Sub, ir.Or), g.shift(g.shiftOp(), x, pick(g, 1, t.Bits-1, g.position(t.Bits))), y)
		case 9:
			return g.either(pick(g, ir.Add, ir.And, ir.Mul), x, pick(g, g.neg, g.not)(y))
		}
		return g.either(pick(g, ir.Add, ir.Sub, g.logicOp()), x, y)
	})
}

// fusions are the pairs, inner first, that some GPU does in one instruction.
var fusions = [][2]ir.Op{
	{ir.Add, ir.Add}, {ir.Shl, ir.Add}, {ir.Add, ir.Shl}, {ir.Shl, ir.Or}, {ir.And, ir.Or}, {ir.Or, ir.Or},
	{ir.Xor, ir.Add}, {ir.Xor, ir.Xor}, {ir.Mul, ir.Add}, {ir.Shl, ir.Add}, {ir.Sub, ir.Add}, {ir.Shl, ir.Sub},
}

// fused is a ladder of such pairs, over a mix of scalar, vector and literal operands.
func fused(g *generator, t ir.Type) *ir.Value {
	v, pair := g.val(t), pick(g, fusions...)
	for range pick(g, 1, 1, 2, 4) {
		for _, op := range pair {
			restore := g.setScalar(g.scalar || g.chance(30))
			if op == ir.Shl && g.coin() {
				v = g.shift(op, v, g.between(1, 5))
			} else {
				v = g.binary(op, v)
			}
			restore()
		}
	}
	return v
}

// signBitChoice selects among values whose sign bit is set, cleared or flipped, which the backend
// does with a float's source modifiers.
func signBitChoice(g *generator, t ir.Type) *ir.Value {
	arm := func() *ir.Value {
		if g.chance(25) {
			return g.operand(t)
		}
		sign := min(t.Bits, pick(g, 64, 64, 64, 32, 16)) - 1
		op := g.logicOp()
		if mostly(g, op == ir.And, op != ir.And) {
			return g.op(op, g.val(t), g.mask(t, 0, sign))
		}
		return g.op(op, g.val(t), g.mask(t, sign, 1))
	}
	return g.sel(g.cond(pick(g, t, ir.I1)), arm(), arm())
}
