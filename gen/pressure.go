package gen

import "github.com/wavefuzz/wavefuzz/ir"

var pressureFamily = family{
	name:    "pressure",
	about:   "many values, lane masks and long vectors live at once and across blocks; now and then enough to spill",
	shapes:  []shape{manyLive, manyLive, manyLive, manyMasks, manyMasks, longVectors},
	types:   []ir.Type{ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I16, ir.Vec(2, 16), ir.Vec(2, 32), ir.Vec(4, 32)},
	uniform: []int{0, 0, 50, 100},
}

// crowd is how many values to keep live: few within another shape or region.
func (g *generator) crowd(usual, large int) int {
	switch {
	case g.depth > 0 || g.regions > 0 || !g.hasRoom():
		return 2
	case g.chance(8):
		return large
	}
	return g.between(usual/2, usual)
}

// barrier stands between the making of values and their use, so that they cannot sink to it.
func (g *generator) barrier(t ir.Type) {
	if g.regions < maxRegions && g.depth == 0 && g.coin() {
		g.store(pick(g, branch, loop)(g, t.Elem()))
	}
}

// unwind uses the values last to first. Each was made from the one before, so all are live at once.
func (g *generator) unwind(live []*ir.Value) *ir.Value {
	v := live[len(live)-1]
	for i := len(live) - 2; i >= 0; i-- {
		v = g.either([]ir.Op{ir.Add, ir.Xor, ir.Sub}[i%3], v, live[i])
	}
	return v
}

// manyLive also gives independent pairs of operations, which can issue together.
func manyLive(g *generator, t ir.Type) *ir.Value {
	live := []*ir.Value{g.val(t), g.val(t)}
	for range g.crowd(16, 440/max(t.Size(), 4)) {
		n := len(live)
		live = append(live, g.op(pick(g, ir.Add, ir.Xor, ir.Sub, ir.Mul), live[n-1-g.intn(2)], pick(g, live[g.intn(n-1)], g.constant(t))))
	}
	g.barrier(t)
	return g.unwind(live)
}

// manyMasks keeps compares live, each in a scalar register or two.
func manyMasks(g *generator, t ir.Type) *ir.Value {
	t = t.Elem()
	x, y := g.val(t), g.val(t)
	masks := make([]*ir.Value, g.crowd(10, 56))
	for i := range masks {
		masks[i] = g.cmp(g.pred(), x, y)
		x, y = g.sel(masks[i], y, g.constant(t)), g.op(pick(g, ir.Add, ir.Xor), x, y)
	}
	g.barrier(t)
	for i := len(masks) - 1; i >= 0; i-- {
		x, y = y, g.sel(masks[i], x, y)
	}
	return g.op(ir.Xor, x, y)
}

// longVectors fills the register file with few instructions.
func longVectors(g *generator, t ir.Type) *ir.Value {
	n := g.crowd(3, 10)
	if t = ir.Vec(pick(g, 8, 4, 16), 32); n > 3 {
		t.Len = 16
	}
	live := []*ir.Value{g.val(t)}
	for i := range n {
		turned := g.shuffle(live[i], live[0], g.picks(t.Len, 2*t.Len))
		live = append(live, g.op(pick(g, ir.Add, ir.Xor), live[i], turned))
	}
	g.barrier(t)
	g.budget -= t.Len
	return g.unwind(live)
}
