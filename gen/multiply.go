package gen

import "github.com/wavefuzz/wavefuzz/ir"

var multiplyFamily = family{
	name:  "multiply",
	about: "24- and 32-bit products, their high halves and overflow, multiply-adds, dot products and absolute differences",
	shapes: []shape{
		narrowProduct, narrowProduct, highProduct, multiplyAdd, multiplyAdd, checkedProduct, productIntrinsic,
		dotChain, dotChain, dotChain, dotChain, vectorDot, dotIntrinsic, sumOfDifferences, anyIntrinsic,
	},
	types: []ir.Type{
		ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I64, ir.I64, ir.I16, ir.I16, ir.I8,
		ir.Vec(2, 16), ir.Vec(2, 32), ir.Int(48),
	},
	uniform: []int{0, 0, 0, 15, 70},
}

func narrowProduct(g *generator, t ir.Type) *ir.Value {
	x, y := g.narrowOperands(t, g.ext())
	switch g.intn(8) {
	case 5, 6:
		y = g.constant(t)
	case 7:
		y = g.imm(ir.Add, y, mostly[int64](g, 1, -1, 2))
	}
	return g.either(ir.Mul, x, y)
}

// highProduct takes the top half of a product of twice the width.
func highProduct(g *generator, t ir.Type) *ir.Value {
	wide, ext := g.fit(t.WithBits(min(2*t.Bits, 128))), g.ext()
	x, y := g.narrowOperands(t, ext)
	if g.chance(25) {
		y = g.constant(t)
	}
	p := g.op(ir.Mul, g.resize(x, wide.Bits, ext), g.resize(y, wide.Bits, mostly(g, ext, g.ext())))
	if g.chance(25) {
		g.zext(p, t.Bits)
	}
	return g.zext(g.shift(pick(g, ir.LShr, ir.AShr), p, g.near(wide.Bits/2)), pick(g, t.Bits, t.Bits, wide.Bits))
}

func multiplyAdd(g *generator, t ir.Type) *ir.Value {
	if g.chance(15) { // a value's own high half, folded in as modular reductions do
		x := g.val(t)
		k := pick(g, g.constant(t), g.num(t, int64(^ones(t.Bits/2)|g.number(32))))
		return g.either(ir.Add, g.op(ir.Mul, g.shift(mostly(g, ir.LShr, ir.AShr), x, g.near(t.Bits/2)), k), x)
	}
	p := narrowProduct(g, t)
	v := g.either(mostly(g, ir.Add, ir.Sub), p, g.rangedOperand(t))
	switch g.intn(6) {
	case 4:
		return g.either(ir.Add, p, g.operand(t))
	case 5:
		return g.either(ir.Add, v, narrowProduct(g, t))
	}
	return v
}

func checkedProduct(g *generator, t ir.Type) *ir.Value {
	x, y := g.rangedOperand(t), g.rangedOperand(t)
	if g.chance(35) {
		y = g.mask(t, g.position(t.Bits), 1)
	}
	op := pick(g, ir.UMulO, ir.SMulO)
	if g.avoids(op, t) {
		return narrowProduct(g, t)
	}
	return g.useCarry(g.overflow(op, x, y))
}

// productIntrinsic multiplies with the 24-bit instructions, which ignore their operands' top bytes.
func productIntrinsic(g *generator, t ir.Type) *ir.Value {
	if !g.can(ir.MulU24) {
		return highProduct(g, t)
	}
	v := g.op(pick(g, ir.MulU24, ir.MulI24, ir.MulHiU24, ir.MulHiI24), g.rangedOperand(ir.I32), g.rangedOperand(ir.I32))
	if g.coin() {
		return g.probe(v)
	}
	return g.either(ir.Add, v, g.operand(ir.I32))
}

// dotChain sums the products of bytes or halves, picked in order or not.
func dotChain(g *generator, t ir.Type) *ir.Value {
	if !ordinary(t) || t.IsVec() || t.Bits > 64 {
		t = ir.I32
	}
	width, ext := pick(g, 8, 8, 8, 16), g.ext()
	sources := [2]*ir.Value{g.byteSource(ir.I32), g.byteSource(ir.I32)}
	inOrder, inner := g.chance(60), pick(g, t, t, t, t, ir.I16, ir.I32)
	factor := func(side, i int) *ir.Value {
		switch {
		case g.chance(g.miss):
			return g.rangedOperand(inner)
		case !inOrder && g.chance(30):
			return g.ranged(inner, width, ext)
		case !inOrder:
			side, i = g.intn(2), g.intn(8)
		}
		return g.part(sources[side], i, width, inner, mostly(g, ext, ext, g.ext()))
	}
	var sum *ir.Value
	if g.chance(70) {
		sum = g.operand(t)
	}
	for i := range min(pick(g, 2, 2, 3, 4), 32/width) {
		x := factor(0, i)
		y := x
		if !g.chance(8) {
			y = factor(1, i)
		}
		if p := g.resize(g.op(ir.Mul, x, y), t.Bits, ext); sum == nil {
			sum = p
		} else {
			sum = g.either(mostly(g, ir.Add, ir.Add, ir.Add, ir.Sub, ir.Or, ir.Xor), p, sum)
		}
	}
	if g.chance(10) {
		return g.op(pick(g, ir.UAddSat, ir.SAddSat), sum, g.operand(t))
	}
	return sum
}

func vectorDot(g *generator, t ir.Type) *ir.Value {
	narrow, ext := g.fit(pick(g, ir.Vec(4, 8), ir.Vec(4, 8), ir.Vec(2, 16), ir.Vec(2, 8), ir.Vec(3, 8), ir.Vec(8, 4))), g.ext()
	w := min(max(container(t.Bits), 16), 32)
	p := g.op(ir.Mul, g.resize(g.val(narrow), w, ext), g.resize(g.operand(narrow), w, mostly(g, ext, g.ext())))
	return g.either(ir.Add, g.reduce(ir.ReduceAdd, p), g.operand(ir.Int(w)))
}

func dotIntrinsic(g *generator, t ir.Type) *ir.Value {
	op := pick(g, ir.UDot4, ir.SDot4, ir.UDot2, ir.SDot2)
	if !g.can(op) {
		return dotChain(g, t)
	}
	packed := op.Info().Operands[0].Type(ir.Void, ir.Void)
	v := g.op(op, g.swizzled(packed), g.operand(packed), pick(g, g.operand(ir.I32), i32(0)), boolean(g.chance(30)))
	if g.chance(30) {
		return g.either(pick(g, ir.Add, ir.UAddSat, ir.SAddSat), v, g.operand(ir.I32))
	}
	return v
}

// difference is |x - y| in one of its spellings.
func (g *generator) difference(x, y *ir.Value) *ir.Value {
	most, least, above := ir.UMax, ir.UMin, pick(g, ir.UGT, ir.UGE)
	if g.chance(35) {
		most, least, above = ir.SMax, ir.SMin, pick(g, ir.SGT, ir.SGE)
	}
	switch g.intn(4) {
	case 1:
		return g.selectIf(mostly(g, above, g.pred()), x, y, g.op(ir.Sub, x, y), g.op(ir.Sub, y, x))
	case 2:
		return g.apply(ir.Abs, g.op(ir.Sub, x, y))
	case 3:
		wide, ext := min(2*container(x.Type.Bits), 64), g.ext()
		return g.zext(g.apply(ir.Abs, g.op(ir.Sub, g.resize(x, wide, ext), g.resize(y, wide, ext))), x.Type.Bits)
	}
	return g.op(ir.Sub, g.either(most, x, y), g.either(mostly(g, least, g.minMaxOp()), x, y))
}

func sumOfDifferences(g *generator, t ir.Type) *ir.Value {
	if op := pick(g, ir.SadU8, ir.SadU16, ir.Lerp); g.can(op) && g.chance(30) {
		return g.probe(g.op(op, g.val(ir.I32), g.operand(ir.I32), g.rangedOperand(ir.I32)))
	}
	v := g.difference(g.rangedOperand(t), g.rangedOperand(t))
	if g.chance(70) {
		return g.either(ir.Add, v, g.operand(t))
	}
	return v
}
