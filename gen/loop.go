package gen

import "github.com/wavefuzz/wavefuzz/ir"

// trips is a number below 8.
func (g *generator) trips() *ir.Value {
	if !g.chance(75) {
		return i32(g.between(1, 4))
	}
	defer g.setScalar(g.chance(40))()
	return g.use(g.low(g.val(ir.I32), g.between(1, 3)))
}

// loop runs at most eight times, and may have a second exit. What its first part defines stays in
// scope, so that values leave it in different iterations.
func loop(g *generator, t ir.Type) *ir.Value {
	trips, breaks := g.trips(), g.chance(35)
	uniform := g.fact(trips).uniform && !breaks
	first, second := g.operand(t), g.operand(t)
	g.use(second)
	start := g.edge(first)
	defer g.enterRegion(!uniform, false)()
	header, exit := &ir.Block{}, &ir.Block{}
	g.b.Br(header)
	g.b.Enter(header)
	inside := len(g.pool)
	count, carried := g.phi(true, edge{i32(0), start.from}), g.phi(false, start)
	var partner *ir.Value // trades places with the carried value on each trip
	if g.chance(25) {
		partner = g.phi(false, edge{second, start.from})
	}
	if g.chance(40) {
		g.fromCounter(count)
	}
	next := g.advance(carried)

	var exits []edge
	scope := len(g.pool)
	if breaks {
		rest := &ir.Block{}
		c := g.use(g.branchCond())
		exits = append(exits, g.edge(pick(g, next, carried, g.constant(t))))
		g.b.CondBr(c, exit, rest)
		g.b.Enter(rest)
		scope = len(g.pool)
		next = g.advance(next)
	}
	g.use(next)
	counted := g.use(g.imm(ir.Add, count, 1))
	again := g.use(g.cmp(pick(g, ir.ULT, ir.SLT, ir.NE), count, trips))
	g.observe(scope)
	count.AddEdge(counted, g.b.Block)
	if partner != nil {
		partner.AddEdge(pick(g, next, carried), g.b.Block)
		carried.AddEdge(partner, g.b.Block)
	} else {
		carried.AddEdge(next, g.b.Block)
	}
	exits = append(exits, g.edge(next))
	g.b.CondBr(again, header, exit)
	g.b.Enter(exit)
	for _, v := range g.pool[inside:] {
		f := &g.facts[v.ID]
		f.uniform = f.uniform && (uniform || v.Op == ir.Arg)
	}
	return g.phi(false, exits...)
}

// fromCounter computes a value that is uniform on each trip, and yet differs between lanes that
// leave on different trips.
func (g *generator) fromCounter(count *ir.Value) {
	defer g.setScalar(true)()
	switch g.intn(3) {
	case 0:
		g.binary(g.binaryOp(), count)
	case 1:
		g.cmp(g.pred(), count, g.low(g.val(ir.I32), 2))
	default:
		g.forced = count
		g.play(pick(g, g.moves()...))
		g.forced = nil
	}
}

// twoEntryLoop is a cycle of two blocks that lanes enter at either: irreducible control flow.
func twoEntryLoop(g *generator, t ir.Type) *ir.Value {
	trips, c := g.trips(), g.use(g.branchCond())
	start := g.edge(g.operand(t))
	defer g.enterRegion(true, true)()
	upper, lower, exit := &ir.Block{}, &ir.Block{}, &ir.Block{}
	g.b.CondBr(c, upper, lower)
	zero, scope := edge{i32(0), start.from}, len(g.pool)
	g.b.Enter(upper)
	upperCount, upperValue := g.phi(false, zero), g.phi(false, start)
	v := g.use(g.advance(upperValue))
	g.use(upperCount)
	g.observe(scope)
	down := g.edge(v)
	g.b.Br(lower)
	g.b.Enter(lower)
	count := g.phi(false, zero, edge{upperCount, down.from})
	v = g.use(g.advance(g.phi(false, start, down)))
	counted, again := g.use(g.imm(ir.Add, count, 1)), g.use(g.cmp(ir.ULT, count, trips))
	g.observe(scope)
	upperCount.AddEdge(counted, g.b.Block)
	upperValue.AddEdge(v, g.b.Block)
	out := g.edge(v)
	g.b.CondBr(again, upper, exit)
	g.b.Enter(exit)
	return g.phi(false, out)
}
