package gen

import "github.com/wavefuzz/wavefuzz/ir"

// note takes in the instruction that the builder has just added, and offers it to later shapes.
func (g *generator) note(v *ir.Value) *ir.Value {
	v.ID = len(g.facts)
	f, flags := g.derive(v)
	g.facts = append(g.facts, f)
	for _, a := range v.Args {
		g.use(a)
	}
	if flags &= v.Op.FlagsWithout(g.target.Lacks); flags != 0 && g.chance(g.flag) {
		v.Flags = flags
	}
	if fast := g.fast & v.AllowedFlags() & v.Op.FlagsWithout(g.target.Lacks); fast != 0 && g.chance(g.fastRate) {
		v.Flags |= fast
	}
	if v.Type.IsNumeric() {
		g.pool = append(g.pool, v)
	}
	return v
}

func (g *generator) use(v *ir.Value) *ir.Value {
	if !v.IsLiteral() {
		g.facts[v.ID].used = true
	}
	return v
}

// hide keeps the newest instruction from other shapes, because it may be poison.
func (g *generator) hide(v *ir.Value) *ir.Value {
	if n := len(g.pool) - 1; n >= 0 && g.pool[n] == v {
		g.pool = g.pool[:n]
	}
	return v
}

// op adds an operation, now and then in a new block, so that shapes also span blocks.
func (g *generator) op(op ir.Op, args ...*ir.Value) *ir.Value {
	if g.hasRoom() && g.chance(g.split) {
		g.splitBlock()
	}
	return g.note(g.b.Op(op, args...))
}

// either adds an operation with its operands in either order.
func (g *generator) either(op ir.Op, x, y *ir.Value) *ir.Value {
	if g.coin() {
		x, y = y, x
	}
	return g.op(op, x, y)
}

// imm adds an operation with a constant second operand.
func (g *generator) imm(op ir.Op, x *ir.Value, k int64) *ir.Value {
	return g.op(op, x, g.num(x.Type, k))
}

// shift shifts by a constant, which it keeps in range. A shift by zero is x.
func (g *generator) shift(op ir.Op, x *ir.Value, by int) *ir.Value {
	if by = min(by, x.Type.Bits-1); by <= 0 {
		return x
	}
	return g.op(op, x, ir.ConstOf(x.Type, int64(by)))
}

// low keeps the low n bits of x with a mask.
func (g *generator) low(x *ir.Value, n int) *ir.Value {
	if n >= x.Type.Bits {
		return x
	}
	return g.op(ir.And, x, g.mask(x.Type, 0, n))
}

func (g *generator) not(x *ir.Value) *ir.Value { return g.op(ir.Xor, x, ir.ConstOf(x.Type, -1)) }
func (g *generator) neg(x *ir.Value) *ir.Value { return g.op(ir.Sub, ir.ConstOf(x.Type, 0), x) }

func (g *generator) cmp(p ir.Pred, x, y *ir.Value) *ir.Value { return g.note(g.b.ICmp(p, x, y)) }

func (g *generator) cmpImm(p ir.Pred, x *ir.Value, k int64) *ir.Value {
	return g.cmp(p, x, g.num(x.Type, k))
}

func (g *generator) sel(c, x, y *ir.Value) *ir.Value { return g.op(ir.Select, c, x, y) }

// selectIf gives x where the compare holds and else y, in either of its two spellings.
func (g *generator) selectIf(p ir.Pred, a, b, x, y *ir.Value) *ir.Value {
	if g.coin() {
		p, x, y = inverse[p], y, x
	}
	return g.sel(g.cmp(p, a, b), x, y)
}

var inverse = [ir.NumPreds]ir.Pred{
	ir.EQ: ir.NE, ir.NE: ir.EQ, ir.ULT: ir.UGE, ir.UGE: ir.ULT, ir.ULE: ir.UGT, ir.UGT: ir.ULE,
	ir.SLT: ir.SGE, ir.SGE: ir.SLT, ir.SLE: ir.SGT, ir.SGT: ir.SLE,
}

// resize truncates x or extends it with ext.
func (g *generator) resize(x *ir.Value, width int, ext ir.Op) *ir.Value {
	if width == x.Type.Bits {
		return x
	}
	return g.note(g.b.Resize(x, width, ext))
}

func (g *generator) zext(x *ir.Value, width int) *ir.Value { return g.resize(x, width, ir.ZExt) }

// cast truncates x or extends it in either way.
func (g *generator) cast(x *ir.Value, width int) *ir.Value { return g.resize(x, width, g.ext()) }

func (g *generator) ext() ir.Op { return pick(g, ir.ZExt, ir.SExt) }

func (g *generator) bitcast(x *ir.Value, t ir.Type) *ir.Value {
	if x.Type == t {
		return x
	}
	return g.note(g.b.Typed(ir.Bitcast, t, x))
}

func (g *generator) extract(x *ir.Value, i int) *ir.Value {
	return g.op(ir.ExtractElement, x, i32(i))
}

func (g *generator) shuffle(x, y *ir.Value, mask []int) *ir.Value {
	return g.note(g.b.Shuffle(x, y, mask))
}

// build makes a vector of t's length, element by element.
func (g *generator) build(t ir.Type, element func(i int) *ir.Value) *ir.Value {
	v := ir.PoisonOf(t)
	for i := range t.Len {
		v = g.op(ir.InsertElement, v, element(i), i32(i))
		if i < t.Len-1 {
			g.hide(v)
		}
	}
	return v
}

// overflow adds an overflow intrinsic, and returns its value and its flag. Neither has to be used.
func (g *generator) overflow(op ir.Op, x, y *ir.Value) (value, flag *ir.Value) {
	pair := g.op(op, x, y)
	value, flag = g.note(g.b.Field(pair, 0)), g.note(g.b.Field(pair, 1))
	if g.chance(25) {
		g.use(pick(g, value, flag))
	}
	return value, flag
}

// hintSchedule makes the scheduler move code in ways that it would not.
func (g *generator) hintSchedule() {
	classes := func() *ir.Value { return i32(pick(g, 1<<g.intn(11), g.intn(1<<11))) }
	switch way := g.intn(8); {
	case way == 0:
		g.note(g.b.Op(ir.SetPriority, ir.ConstOf(ir.I16, int64(g.intn(4)))))
	case way == 1:
		g.note(g.b.Op(ir.WaveBarrier))
	case way < 5:
		g.note(g.b.Op(ir.SchedBarrier, pick(g, i32(0), classes())))
	default:
		for range g.between(1, 3) {
			g.note(g.b.Op(ir.SchedGroupBarrier, classes(), i32(g.between(1, 4)), i32(0))) // with two pipelines, llc 22 crashes at random
		}
	}
}

// can reports whether the operation may be used here.
func (g *generator) can(op ir.Op) bool {
	return g.target.has(op) && (!g.irregular || !op.Is(ir.CrossLane))
}

// offers reports whether the operation may be used here, overloaded on a type.
func (g *generator) offers(op ir.Op, t ir.Type) bool {
	class := op.Info().T
	return g.can(op) && (class == nil || class(t)) && !g.avoids(op, t)
}

// avoids is nearly always true for what llc refuses: that wastes time, but a later llc may take it.
func (g *generator) avoids(op ir.Op, t ir.Type) bool { return g.target.refuses(op, t) && !g.chance(1) }

// near is n, or now and then a neighbour.
func (g *generator) near(n int) int {
	if g.chance(g.miss) {
		return n + pick(g, 1, -1)
	}
	return n
}

// mostly is what a rule wants, or now and then one of the near misses.
func mostly[T any](g *generator, wanted T, misses ...T) T {
	if g.chance(g.miss) {
		return pick(g, misses...)
	}
	return wanted
}

func i32(n int) *ir.Value { return ir.ConstOf(ir.I32, int64(n)) }

func boolean(b bool) *ir.Value {
	if b {
		return ir.ConstOf(ir.I1, 1)
	}
	return ir.ConstOf(ir.I1, 0)
}

// oneOf is one of the values. The others are not stored, so they vanish unless something else uses them.
func (g *generator) oneOf(values ...*ir.Value) *ir.Value { return g.keep(pick(g, values...), values) }

// nearly is mostly for values, of which the others vanish likewise.
func (g *generator) nearly(wanted *ir.Value, misses ...*ir.Value) *ir.Value {
	return g.keep(mostly(g, wanted, misses...), append(misses, wanted))
}

func (g *generator) keep(chosen *ir.Value, values []*ir.Value) *ir.Value {
	for _, v := range values {
		if v != chosen {
			g.use(v)
		}
	}
	return chosen
}
