package gen

import "github.com/wavefuzz/wavefuzz/ir"

var atomicFamily = family{
	name:    "atomic",
	about:   "atomics of each width in global, local, flat and private memory, uniform and divergent, whose order cannot matter",
	shapes:  []shape{ownAtomic, ownAtomic, ownFloatAtomic, sharedAtomic, sharedAtomic, sharedAtomic, localAtomic, localAtomic},
	types:   []ir.Type{ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I16, ir.I8},
	grid:    fixedGrid,
	uniform: []int{0, 25, 50, 100},
	flow:    []int{0, 15, 30},
}

// commuting are the atomics whose result is the same in any order, with the operations that they stand for.
var commuting = []struct {
	rmw ir.RMW
	op  ir.Op
}{
	{ir.RMWAdd, ir.Add}, {ir.RMWAdd, ir.Add}, {ir.RMWSub, ir.Sub}, {ir.RMWAnd, ir.And}, {ir.RMWOr, ir.Or}, {ir.RMWXor, ir.Xor},
	{ir.RMWMax, ir.SMax}, {ir.RMWMin, ir.SMin}, {ir.RMWUMax, ir.UMax}, {ir.RMWUMin, ir.UMin},
}

// atomicType is t, or an integer that the target has atomics for.
func (g *generator) atomicType(t ir.Type) ir.Type {
	if t = storable(t); !t.IsScalar() || g.target.SPIRV && t.Bits < 32 {
		return ir.I32
	}
	return t
}

// ordered gives an atomic access a scope at least as wide as the narrowest, and an ordering.
func (g *generator) ordered(v *ir.Value, narrowest ir.Scope) *ir.Value {
	v.Scope, v.Align = min(pick(g, ir.DeviceScope, ir.DeviceScope, ir.GroupScope, ir.SystemScope, ir.WaveScope), narrowest), v.Accessed().Size()
	if v.Ordering = pick(g, ir.Monotonic, ir.Monotonic, ir.Monotonic, ir.SeqCst); v.Op == ir.AtomicRMW && !g.target.SPIRV && g.chance(60) {
		v.Flags |= ir.CoarseGrained
	}
	return g.note(v)
}

func (g *generator) update(op ir.RMW, ptr, x *ir.Value, narrowest ir.Scope) *ir.Value {
	return g.ordered(g.b.Atomic(op, ptr, x, 0), narrowest)
}

// atomicSlot holds a value, in a part of a word if it is narrow.
func (g *generator) atomicSlot(x *ir.Value) *ir.Value {
	own := g.slot(g.constant(ir.I64))
	if g.target.SPIRV && own.Type.Space == ir.Private { // OpenCL has no atomics there
		own = g.reserve(&g.out, slotBytes, slotBytes)
		g.put(g.constant(ir.I64), own)
	}
	ptr := g.element(g.perhapsFlat(own), x.Type.Size(), 8/x.Type.Size())
	g.put(x, ptr)
	g.get(ir.I64, own)
	return ptr
}

// ownAtomic is any atomic on memory that no other work-item touches.
func ownAtomic(g *generator, t ir.Type) *ir.Value {
	t = g.atomicType(t)
	first := g.val(t)
	ptr, x := g.atomicSlot(first), g.operand(t)
	ops := []ir.RMW{ir.RMWXchg, pick(g, commuting...).rmw, pick(g, commuting...).rmw}
	if !g.target.SPIRV {
		ops = append(ops, ir.RMWNand, ir.RMWUIncWrap, ir.RMWUDecWrap)
	}
	if !g.target.SPIRV && g.target.Lacks&ir.NewAtomics == 0 {
		ops = append(ops, ir.RMWUSubCond, ir.RMWUSubSat)
	}
	switch g.intn(8) {
	case 0, 1:
		pair := g.ordered(g.b.Op(ir.CmpXchg, ptr, g.sel(g.cond(ir.I1), first, g.val(t)), x), ir.WaveScope)
		g.note(g.b.Field(pair, g.intn(2)))
	case 2:
		g.ordered(g.b.Store(x, ptr, 0), ir.WaveScope)
		return g.ordered(g.b.Load(t, ptr, 0), ir.WaveScope)
	default:
		if old := g.update(pick(g, ops...), ptr, x, ir.WaveScope); g.chance(30) {
			g.use(old)
		}
	}
	return g.get(t, ptr)
}

// wholeFloat is a small whole number, so that sums of them are exact.
func (g *generator) wholeFloat(t ir.Type, bits int) *ir.Value {
	return g.note(g.b.Typed(ir.UIToFP, t, g.op(ir.And, g.val(t.WithBits(32)), ir.ConstOf(t.WithBits(32), int64(ones(bits))))))
}

func (g *generator) floatUpdate() ir.RMW {
	return pick(g, ir.RMWFAdd, ir.RMWFAdd, ir.RMWFSub, ir.RMWFMax, ir.RMWFMin)
}

func ownFloatAtomic(g *generator, t ir.Type) *ir.Value {
	if g.target.SPIRV {
		return ownAtomic(g, t)
	}
	t = pick(g, ir.Float, ir.Float, ir.Double, ir.Half)
	if g.target.Lacks&ir.NaNMinMax == 0 && g.chance(25) { // vectors came with those
		t = g.fit(pick(g, ir.Half, ir.BFloat).WithLen(2))
	}
	ptr := g.slot(g.wholeFloat(t, 6))
	if old := g.update(g.floatUpdate(), g.perhapsFlat(ptr), g.wholeFloat(t, 6), ir.WaveScope); g.coin() {
		g.use(old)
	}
	return g.get(t.AsInt(), ptr)
}

// cells are a few new places in global memory that all work-items share. They start with any values.
func (g *generator) cells(t ir.Type, n int) *ir.Value {
	if g.counters.start == nil {
		g.counters.start = g.param("counters", ir.GlobalPtr)
	}
	at := roundUp(g.counters.used, t.Size())
	g.counters.used = at + n*t.Size()
	return g.at(g.counters.start, at)
}

// contend updates a shared cell. What it returns depends on the order, but summed over all work-items,
// h(new) - h(old) does not, for any h.
func (g *generator) contend(ptr *ir.Value, t ir.Type, narrowest ir.Scope) {
	kind, x := pick(g, commuting...), g.operand(t)
	defer g.enterRegion(false, false)()
	scope := len(g.pool)
	if old := g.update(kind.rmw, ptr, x, narrowest); g.chance(60) {
		h := func(v *ir.Value) *ir.Value { return g.op(ir.Mul, v, g.op(ir.Or, v, ir.ConstOf(t, 5))) }
		g.update(ir.RMWAdd, g.cells(t, 1), g.op(ir.Sub, h(g.op(kind.op, old, x)), h(old)), ir.DeviceScope)
	}
	g.pool = g.pool[:scope]
}

func sharedAtomic(g *generator, t ir.Type) *ir.Value {
	if t = g.atomicType(t); !g.full {
		return ownAtomic(g, t)
	}
	n, narrowest := pick(g, 1, 1, 1, 2, 4), ir.GroupScope
	if g.several {
		narrowest = ir.DeviceScope
	}
	g.contend(g.element(g.perhapsFlat(g.cells(t, n)), t.Size(), n), t, narrowest)
	return g.val(t)
}

// localAtomic starts cells in the LDS with known values, and reads them once all have updated them.
func localAtomic(g *generator, t ir.Type) *ir.Value {
	t = g.atomicType(t)
	n, floats := pick(g, 1, 2, 4, 8), !g.target.SPIRV && g.chance(25)
	cells := g.localVariable(n * 8)
	if cells == nil || !g.mayMeet() {
		return sharedAtomic(g, t)
	}
	if floats {
		t = pick(g, ir.Float, ir.Double)
	}
	if floats && !g.several && g.coin() {
		cells = g.cells(t, n)
	}
	only := func(c *ir.Value, fill func()) {
		defer g.enterRegion(true, false)()
		then, join := &ir.Block{}, &ir.Block{}
		g.b.CondBr(g.use(c), then, join)
		g.arm(then, join, func() *ir.Value {
			fill()
			return c
		})
		g.b.Enter(join)
	}
	only(g.cmp(ir.ULT, g.local, i32(n)), func() {
		first := g.val(t.AsInt())
		if floats {
			first = g.wholeFloat(t, 8)
		}
		g.put(first, g.index(cells, g.op(ir.And, g.local, i32(n-1)), t.Size()))
	})
	g.meet()
	cell := g.element(g.perhapsFlat(cells), t.Size(), n) // as opt hoists it
	update := func() {
		if floats {
			g.hide(g.update(g.floatUpdate(), cell, g.wholeFloat(t, 8), ir.GroupScope))
		} else {
			g.contend(cell, t, ir.GroupScope)
		}
	}
	if g.coin() {
		only(g.branchCond(), update)
	} else {
		update()
	}
	g.meet()
	return g.get(t.AsInt(), g.element(cells, t.Size(), n))
}
