package gen

import (
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

const (
	maxDepth   = 2 // of shapes within shapes
	maxRegions = 3 // of branches and loops within each other
)

// val is a value of type t that is not a constant: an input, an earlier value or a new shape.
func (g *generator) val(t ir.Type) *ir.Value {
	if t.Bits == 1 {
		return g.cond(t)
	}
	var v *ir.Value
	switch {
	case g.forced != nil:
		v, g.forced = g.forced, nil
	case g.depth < maxDepth && g.hasRoom() && g.chance(g.nest):
		v = g.nested(pick(g, g.moves()...), t)
	case g.chance(g.reuse):
		v = g.earlier(t)
	}
	if v == nil {
		v = g.input(t)
	}
	g.last = v
	return g.convert(v, t)
}

// nested plays a move for an operand, at the operand's type if that is like its own.
func (g *generator) nested(c move, t ir.Type) *ir.Value {
	g.depth++
	defer func() { g.depth-- }()
	if c = g.suited(c, t); t.Bits >= 8 && (c.typ.Len != t.Len || g.coin()) {
		c.typ = t
	}
	return g.play(c)
}

// suited is the move if it works on floats just when t does, and else a general one for t.
func (g *generator) suited(c move, t ir.Type) move {
	if c.typ.IsFloat() != t.IsFloat() {
		return move{pick(g, generalShapesOf(t)...), t}
	}
	return c
}

// operand is a value or a constant.
func (g *generator) operand(t ir.Type) *ir.Value {
	if g.chance(35) {
		return g.constant(t)
	}
	return g.val(t)
}

// earlier is a value of the pool that converts to t cheaply, or nil. It prefers results that
// nothing uses yet, which chains shapes, and else shares a node.
func (g *generator) earlier(t ir.Type) *ir.Value {
	exact, unused := g.chance(60), g.coin()
	return g.find(func(v *ir.Value, f fact) bool {
		if unused && f.used || v == g.last || g.scalar && !f.uniform || t.IsInt() && (f.loose || v.Type.IsFloat()) || t.IsFloat() && v.Type.IsInt() {
			return false
		}
		return v.Type == t || !exact && (v.Type.Len == t.Len || !t.IsVec() || canBitcast(v.Type, t))
	})
}

// find is any value of the pool that suits, or nil.
func (g *generator) find(suits func(*ir.Value, fact) bool) *ir.Value {
	var room [16]*ir.Value
	found := room[:0]
	for i := len(g.pool) - 1; i >= 0 && len(found) < len(room); i-- {
		if v := g.pool[i]; suits(v, g.facts[v.ID]) {
			found = append(found, v)
		}
	}
	if len(found) == 0 {
		return nil
	}
	return found[g.intn(len(found))]
}

func canBitcast(from, to ir.Type) bool {
	return from.TotalBits() == to.TotalBits() && ordinary(from) && ordinary(to)
}

// convert makes a value of type t out of any number or vector. Integers must not be loose, so there
// an input stands in for a loose value.
func (g *generator) convert(x *ir.Value, t ir.Type) *ir.Value {
	switch from := x.Type; {
	case t.IsInt() && (from.IsFloat() || g.fact(x).loose):
		return g.convert(g.input(t.WithBits(max(t.Bits, 8))), t)
	case from == t:
		return x
	case from.Len == t.Len && t.IsFloat():
		return g.toFloat(x, t)
	case from.Len == t.Len && t.Bits == 1:
		return g.cmp(g.pred(), x, g.constant(from))
	case from.Len == t.Len:
		return g.cast(x, t.Bits)
	case canBitcast(from, t) && t.IsInt():
		return g.bitcast(x, t)
	case !t.IsVec():
		return g.convert(g.extract(x, g.intn(from.Len)), t)
	case !from.IsVec():
		x = g.convert(x, t.Elem())
		return g.op(ir.InsertElement, g.constantOrInput(t), x, i32(g.intn(t.Len)))
	}
	return g.convert(g.shuffle(x, ir.PoisonOf(x.Type), g.picks(t.Len, x.Type.Len)), t)
}

func (g *generator) constantOrInput(t ir.Type) *ir.Value {
	if t.Bits == 1 || g.chance(25) {
		return g.constant(t)
	}
	return g.input(t)
}

// picks is a shuffle mask of n elements below a limit: a run, a reversal, a splat or any.
func (g *generator) picks(n, limit int) []int {
	mask, at, step, random := make([]int, n), g.intn(limit), pick(g, 1, limit-1, 0, 2), g.coin()
	for i := range mask {
		mask[i] = (at + i*step) % limit
		if random {
			mask[i] = g.intn(limit)
		}
	}
	return mask
}

// uniformVal is a value that is certain to be the same in every lane.
func (g *generator) uniformVal(t ir.Type) *ir.Value {
	defer g.setScalar(true)()
	if v := g.val(t); g.fact(v).uniform {
		return v
	}
	if v := g.input(t); g.fact(v).uniform {
		return v
	}
	return g.constant(t)
}

func (g *generator) pred() ir.Pred { return ir.Pred(g.intn(int(ir.NumPreds))) }

// cond is a bool, or a vector of them, of t's length.
func (g *generator) cond(t ir.Type) *ir.Value {
	if g.chance(g.reuse) {
		if c := g.earlierCond(t); c != nil {
			return c
		}
	}
	if t.Bits == 1 {
		like := pick(g, g.general...).typ
		if t = like.WithLen(t.Len); like.IsInt() {
			t.Bits = max(8, t.Bits)
		}
	}
	if t.IsFloat() {
		if c := g.fcmp(g.fpred(), g.input(t), pick(g, g.input, g.constant)(t)); !g.fact(c).loose {
			return c
		}
		t = t.AsInt()
	}
	g.depth++
	defer func() { g.depth-- }()
	switch g.intn(12) {
	case 9:
		if g.depth <= maxDepth {
			return g.op(pick(g, ir.And, ir.Or, ir.Xor), g.cond(t), g.cond(t))
		}
	case 10:
		bit := g.mask(t, g.position(t.Bits), 1)
		return g.cmp(pick(g, ir.NE, ir.EQ), g.op(ir.And, g.val(t), bit), pick(g, ir.ConstOf(t, 0), bit))
	case 11:
		return g.zext(g.val(t), 1)
	}
	return g.cmp(g.pred(), g.val(t), g.operand(t))
}

func (g *generator) earlierCond(t ir.Type) *ir.Value {
	return g.find(func(v *ir.Value, f fact) bool { return v.Type == t.WithBits(1) && !f.loose && (f.uniform || !g.scalar) })
}

// amount is a shift amount that is in range for t.
func (g *generator) amount(t ir.Type) *ir.Value {
	if g.chance(35) {
		return g.below(t, t.Bits)
	}
	return g.splatOrEach(t, func() ir.Word { return ir.Word{Lo: uint64(g.position(t.Bits))} })
}

// below is a variable whose value is less than n, often with some bits known.
func (g *generator) below(t ir.Type, n int) *ir.Value {
	if t.Bits > 32 && g.coin() {
		return g.zext(g.below(t.WithBits(32), n), t.Bits)
	}
	x, top := g.val(t), int64(n-1)
	whole := int64(ones(bits.Len(uint(n)) - 1)) // the widest mask that stays below n
	switch g.intn(10) {
	case 6:
		return g.imm(ir.UMin, x, top)
	case 7:
		return g.imm(ir.And, x, whole&int64(pick(g, 7, 15, 24, 31, 56, 1, 16, 32)))
	case 8:
		return g.imm(ir.Or, g.imm(ir.And, x, whole), (whole+1)/2)
	case 9:
		return g.op(ir.Sub, g.num(t, top), g.imm(ir.And, x, whole))
	}
	if whole != top && g.coin() {
		return g.imm(ir.UMin, x, top)
	}
	return g.imm(ir.And, x, whole)
}

// ranged is a value of type t that the backend can tell to fit n bits, signed if ext is SExt.
func (g *generator) ranged(t ir.Type, n int, ext ir.Op) *ir.Value {
	n = max(n, 1)
	spare := t.Bits - n
	if spare <= 0 {
		return g.val(t)
	}
	narrow := t.WithBits(n)
	switch way := g.intn(8); {
	case way < 4 && ordinary(narrow), way == 4 && g.fit(narrow) == narrow:
		return g.resize(g.val(narrow), t.Bits, ext)
	case way == 5 && t.Bits > 32 && n < 32:
		return g.resize(g.ranged(t.WithBits(32), n, ext), t.Bits, ext)
	case way%2 == 1:
		return g.shift(shiftRight(ext), g.val(t), spare)
	}
	return g.inReg(g.val(t), n, ext)
}

// inReg extends the low n bits of x to its full width.
func (g *generator) inReg(x *ir.Value, n int, ext ir.Op) *ir.Value {
	if ext == ir.ZExt {
		return g.low(x, n)
	}
	return g.shift(ir.AShr, g.shift(ir.Shl, x, x.Type.Bits-n), x.Type.Bits-n)
}

func shiftRight(ext ir.Op) ir.Op {
	if ext == ir.SExt {
		return ir.AShr
	}
	return ir.LShr
}

// nonzero is x, with something else where it is zero. It keeps x's range.
func (g *generator) nonzero(x *ir.Value) *ir.Value {
	one := ir.ConstOf(x.Type, 1)
	switch g.intn(4) {
	case 1:
		return g.op(ir.UMax, x, one)
	case 2:
		return g.selectIf(ir.EQ, x, ir.ConstOf(x.Type, 0), one, x)
	}
	return g.op(ir.Or, x, one)
}

// divisors makes x and y safe operands of a division.
func (g *generator) divisors(op ir.Op, x, y *ir.Value) (*ir.Value, *ir.Value) {
	t := x.Type
	mayOverflow := (op == ir.SDiv || op == ir.SRem) && g.fact(x).Signs == 1
	if y.Op == ir.Const {
		i := -1
		return x, each(t, func() ir.Word {
			i++
			if w := y.Words[i]; w != (ir.Word{}) && (!mayOverflow || w != ir.Word{Lo: ones(64), Hi: ones(64)}.Trunc(t.Bits)) {
				return w
			}
			return ir.Word{Lo: 1}
		})
	}
	switch {
	case !mayOverflow:
		return x, g.nonzero(y)
	case g.coin():
		return g.imm(ir.Or, x, 1), g.nonzero(y)
	}
	return x, g.selectIf(ir.ULT, g.imm(ir.Add, y, 1), ir.ConstOf(t, 2), ir.ConstOf(t, 1), y)
}

// divide adds a division or a remainder that cannot trap.
func (g *generator) divide(op ir.Op, x, y *ir.Value) *ir.Value {
	x, y = g.divisors(op, x, y)
	if y.Op != ir.Const {
		g.budget -= x.Type.Elems() * x.Type.Bits / 8 // its expansion takes llc's time
	}
	return g.op(op, x, y)
}
