package gen

import "github.com/wavefuzz/wavefuzz/ir"

var stackFamily = family{
	name:    "stack",
	about:   "large, dynamic and short-lived allocas, and their addresses formed while a compare's result is live, in kernels and callees",
	shapes:  []shape{chosenVariable, escapedVariable, dynamicArray, dynamicArray, shortLives, spreadSlots, calledOnStack, calledOnStack, calledOnStack},
	types:   memoryTypes,
	grid:    oneWave,
	uniform: []int{0, 50, 50, 100},
}

// frameBytes is a size that puts what follows beyond an inline constant, or once beyond an offset field.
func (g *generator) frameBytes() int {
	if !g.largeFrame && g.nesting < 2 && g.chance(15) {
		g.largeFrame = true
		return pick(g, 2048, 4096+64) >> g.nesting
	}
	return pick(g, 32, 64, 72, 128, 256)
}

// pad takes room in the frame.
func (g *generator) pad() {
	bytes := g.frameBytes()
	volatile(g.put(g.constant(ir.I32), g.at(g.alloca(bytes), pick(g, 0, bytes-4))))
}

// variable holds x on the stack, after any padding so far.
func (g *generator) variable(x *ir.Value) *ir.Value {
	v := g.alloca(x.Type.Size())
	v.Align = pick(g, alignment(x.Type), alignment(x.Type), 16, 64)
	volatile(g.put(x, v))
	return v
}

// scalarCond is mostly one that SCC holds, in a callee too.
func (g *generator) scalarCond() *ir.Value {
	if !g.can(ir.ReadFirstLane) || g.chance(35) {
		return g.cond(ir.I1)
	}
	return g.cmp(g.pred(), g.op(ir.ReadFirstLane, g.val(ir.I32)), g.constant(ir.I32))
}

// chosenVariable selects between frame indices.
func chosenVariable(g *generator, t ir.Type) *ir.Value {
	t = storable(t)
	one, other := g.variable(g.val(t)), g.variable(g.val(t))
	g.pad()
	if g.chance(20) {
		one, other = g.inSpace(one, ir.Flat), g.inSpace(other, ir.Flat)
	}
	return volatile(g.get(t, g.sel(g.scalarCond(), one, other)))
}

// escapedVariable has a frame index in a register, between a compare or a carry and its use.
func escapedVariable(g *generator, t ir.Type) *ir.Value {
	t = storable(t)
	const n = 4
	array := g.alloca(n * t.Size())
	g.initialize(array, t, n)
	g.pad()
	c := g.scalarCond()
	if g.chance(30) {
		_, c = g.overflow(ir.UAddO, g.val(ir.I32), g.val(ir.I32))
	}
	ptr := g.viaMemory(g.element(array, t.Size(), n))
	return g.sel(c, g.get(t, ptr), g.operand(t))
}

// dynamicArray has allocas whose sizes differ between launches, or between lanes.
func dynamicArray(g *generator, t ir.Type) *ir.Value {
	restores := !g.avoids(ir.StackRestore, t)
	if t = storable(t); !g.can(ir.DynAlloca) || !g.can(ir.StackSave) || g.target.SPIRV || g.regions > 0 && !restores {
		return chosenVariable(g, t)
	}
	var saved *ir.Value
	if g.regions > 0 || restores && g.coin() { // it may be in a loop
		saved = g.note(g.b.Typed(ir.StackSave, ir.Ptr(ir.Private)))
	}
	ends := make([]*ir.Value, g.between(1, 2))
	for i := range ends {
		last := g.low(g.val(ir.I32), g.between(2, 4))
		array := g.note(g.b.Typed(ir.DynAlloca, ir.Ptr(ir.Private), g.op(ir.Add, last, i32(1))))
		array.Stride, array.Align = t.Size(), pick(g, t.Size(), 16, 64)
		volatile(g.put(g.val(t), array))
		ends[i] = g.index(array, last, t.Size())
		volatile(g.put(g.val(t), ends[i]))
	}
	if g.mayCall() && g.chance(30) { // its frame lies above them
		calledOnStack(g, t)
	}
	for i, end := range ends {
		ends[i] = volatile(g.get(t, end))
	}
	if saved != nil {
		g.note(g.b.Op(ir.StackRestore, saved))
	}
	return g.fold(ends)
}

// shortLives has variables that may share their room, and some that may not.
func shortLives(g *generator, t ir.Type) *ir.Value {
	t = storable(t)
	const n = 2
	var live, values []*ir.Value
	end := func() {
		array := live[0]
		live, values = live[1:], append(values, volatile(g.get(t, g.element(array, t.Size(), n))))
		g.note(g.b.Op(ir.LifetimeEnd, array))
	}
	for range g.between(2, 3) {
		array := g.alloca(n * t.Size())
		g.note(g.b.Op(ir.LifetimeStart, array))
		g.initialize(array, t, n)
		for live = append(live, array); len(live) > 0 && g.chance(60); {
			end()
		}
	}
	for len(live) > 0 {
		end()
	}
	return g.fold(values)
}

// calledOnStack plays a shape where the frame does not start at zero.
func calledOnStack(g *generator, t ir.Type) *ir.Value {
	shape := pick(g, chosenVariable, escapedVariable, escapedVariable, shortLives, spreadSlots)
	if !g.mayCall() {
		return shape(g, t)
	}
	h := g.newCallee()
	if g.chance(15) {
		shape = dynamicArray
	}
	shape(h, t)
	return g.call(h.returningAll(), h)
}
