package gen

import "github.com/wavefuzz/wavefuzz/ir"

// region adds a branch or a loop, and returns a value that comes out of it.
func (g *generator) region() *ir.Value {
	t := pick(g, g.own...).typ
	if g.chance(g.merge / 5) {
		t = ir.I1
	}
	return pick(g, branch, branch, branch, branch, loop, loop, cases, unstructured)(g, t)
}

// enterRegion notes that code now runs under a branch, until the function that it returns is called.
func (g *generator) enterRegion(divergent, irregular bool) func() {
	masked, was, split := g.masked, g.irregular, g.split
	g.regions++
	g.masked, g.irregular, g.split = masked || divergent, was || irregular, 0
	return func() {
		g.regions--
		g.masked, g.irregular, g.split = masked, was, split
	}
}

// branchCond is a condition that both ways are likely to see. Some leave lane 0 out.
func (g *generator) branchCond() *ir.Value {
	defer g.setScalar(g.chance(max(25, g.uniform/2)))()
	if g.lane != nil && !g.scalar && g.chance(20) {
		if g.coin() {
			return g.cmpImm(pick(g, ir.NE, ir.EQ), g.imm(ir.And, g.lane, int64(g.between(1, 7))), 0)
		}
		return g.cmpImm(pick(g, ir.UGT, ir.ULT), g.lane, int64(g.between(1, g.target.Wave-2)))
	}
	if c := g.earlierCond(ir.I1); c != nil && g.chance(30) {
		return c
	}
	if g.coin() {
		return g.cmp(pick(g, ir.ULT, ir.SLT, ir.UGE, ir.SGT), g.val(ir.I32), g.val(ir.I32))
	}
	return g.cond(ir.I1)
}

// An edge carries a value out of a block.
type edge struct {
	value *ir.Value
	from  *ir.Block
}

func (g *generator) edge(v *ir.Value) edge { return edge{g.use(v), g.b.Block} }

// phi adds a phi to the current block.
func (g *generator) phi(uniform bool, edges ...edge) *ir.Value {
	phi := g.note(g.b.Phi(edges[0].value.Type))
	for _, e := range edges {
		phi.AddEdge(e.value, e.from)
		uniform = uniform && g.fact(e.value).uniform
	}
	g.facts[phi.ID].uniform = uniform
	return phi
}

// body fills the current block with a little code, and returns a value of type t from it.
func (g *generator) body(t ir.Type) *ir.Value {
	if g.regions < maxRegions && g.hasRoom() && g.chance(g.flow) {
		return g.convert(g.region(), t)
	}
	if g.chance(15) {
		return g.operand(t)
	}
	v := g.statement(g.moves())
	if v.Type != t && g.coin() {
		return g.operand(t)
	}
	return g.convert(v, t)
}

// arm is a block with a scope of its own, which jumps to next with a value.
func (g *generator) arm(block, next *ir.Block, fill func() *ir.Value) edge {
	scope := len(g.pool)
	g.b.Enter(block)
	v := g.use(fill())
	g.observe(scope)
	e := g.edge(v)
	g.b.Br(next)
	return e
}

// splitBlock ends the block with a branch around a store, which no pass can fold away.
func (g *generator) splitBlock() {
	if g.out.start == nil {
		return
	}
	defer g.enterRegion(false, false)()
	then, join := &ir.Block{}, &ir.Block{}
	c := g.use(g.branchCond())
	g.b.CondBr(c, then, join)
	g.arm(then, join, func() *ir.Value {
		g.store(g.lane)
		return g.lane
	})
	g.b.Enter(join)
}

// earlyReturn lets some lanes leave for good.
func (g *generator) earlyReturn() {
	leave, stay := &ir.Block{}, &ir.Block{}
	g.b.CondBr(g.use(g.op(ir.And, g.branchCond(), g.branchCond())), leave, stay)
	g.b.Enter(leave)
	g.masked = true
	scope := len(g.pool)
	g.store(g.val(ir.I32))
	g.observe(scope)
	g.b.Op(ir.Ret)
	g.b.Enter(stay)
}

func branch(g *generator, t ir.Type) *ir.Value {
	return g.ifElse(g.branchCond(), t, func() *ir.Value { return g.body(t) })
}

// ifElse runs fill where c holds, and merges its value with another or stores it.
func (g *generator) ifElse(c *ir.Value, t ir.Type, fill func() *ir.Value) *ir.Value {
	uniform := g.fact(g.use(c)).uniform
	defer g.enterRegion(!uniform, false)()
	then, join := &ir.Block{}, &ir.Block{}
	if !g.chance(g.merge) {
		g.b.CondBr(c, then, join)
		g.arm(then, join, func() *ir.Value { return g.stored(fill()) })
		g.b.Enter(join)
		return g.constant(t)
	}
	var edges [2]edge
	if g.chance(35) {
		otherwise := &ir.Block{}
		g.b.CondBr(c, then, otherwise)
		edges[0] = g.arm(then, join, func() *ir.Value { return g.convert(fill(), t) })
		edges[1] = g.arm(otherwise, join, func() *ir.Value { return g.body(t) })
	} else {
		edges[0] = g.edge(g.operand(t))
		if g.chance(25) {
			g.b.CondBr(c, join, then)
		} else {
			g.b.CondBr(c, then, join)
		}
		edges[1] = g.arm(then, join, func() *ir.Value { return g.convert(fill(), t) })
	}
	g.b.Enter(join)
	return g.phi(uniform, edges[:]...)
}

// cases is a switch. Some cases share a block, and some fall into the next.
func cases(g *generator, t ir.Type) *ir.Value {
	defer g.setScalar(g.chance(30))()
	x := g.use(g.low(g.val(ir.Int(pick(g, 32, 32, 8, 16, 64))), g.between(2, 3)))
	uniform, falls := g.fact(x).uniform, g.chance(30)
	defer g.enterRegion(!uniform, falls)()
	join := &ir.Block{}
	edges := []edge{g.edge(g.operand(t))}
	sw := g.b.Switch(x, join)
	blocks := make([]*ir.Block, g.between(2, 3))
	for i := range blocks {
		blocks[i] = &ir.Block{}
	}
	first, step := g.intn(2), pick(g, 1, 1, 2)
	for i := range len(blocks) + g.intn(3) {
		sw.AddEdge(ir.ConstOf(x.Type, int64(first+i*step)), blocks[i%len(blocks)])
	}
	for i, block := range blocks {
		if falls && i == 0 {
			g.arm(block, blocks[1], func() *ir.Value { return g.stored(g.body(t)) })
			continue
		}
		edges = append(edges, g.arm(block, join, func() *ir.Value { return g.body(t) }))
	}
	g.b.Enter(join)
	return g.phi(uniform, edges...)
}

func (g *generator) stored(v *ir.Value) *ir.Value {
	g.store(v)
	return v
}

// unstructured is a few blocks with forward edges that no nesting of ifs describes.
func unstructured(g *generator, t ir.Type) *ir.Value {
	defer g.enterRegion(true, true)()
	n := g.between(3, 4)
	blocks, edges := make([]*ir.Block, n+1), make([][]edge, n+1)
	for i := range blocks {
		blocks[i] = &ir.Block{}
	}
	v, scope := g.operand(t), -1
	for i := range n {
		var c *ir.Value
		if i < n-1 {
			c = g.use(g.branchCond())
		}
		if scope >= 0 {
			g.use(v)
			g.observe(scope)
		}
		scope = len(g.pool)
		edges[i+1] = append(edges[i+1], g.edge(v))
		if c == nil {
			g.b.Br(blocks[n])
		} else {
			far := g.between(i+2, n)
			edges[far] = append(edges[far], g.edge(v))
			g.b.CondBr(c, blocks[i+1], blocks[far])
		}
		g.b.Enter(blocks[i+1])
		if v = g.phi(false, edges[i+1]...); i < n-1 {
			v = g.advance(v)
		}
	}
	return v
}

// advance is the next value of a variable.
func (g *generator) advance(v *ir.Value) *ir.Value {
	if v.Type.Bits == 1 {
		return g.op(g.logicOp(), v, g.cond(v.Type))
	}
	if v.Type.IsFloat() {
		return g.op(pick(g, ir.FAdd, ir.FMul, ir.FSub), g.modified(v), g.body(v.Type))
	}
	if g.coin() {
		return g.op(pick(g, ir.Add, ir.Xor, ir.Sub), v, g.body(v.Type))
	}
	return g.binary(g.binaryOp(), v)
}
