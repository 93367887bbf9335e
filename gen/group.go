package gen

import "github.com/wavefuzz/wavefuzz/ir"

var groupFamily = family{
	name:   "group",
	about:  "work-groups of several waves: ids and sizes, the LDS and global memory across barriers, and whole-wave operations",
	shapes: []shape{exchanged, exchanged, exchanged, exchangedInLoop, exchangedRows, spreadSlots, fromPosition, fromPosition, wholeWave, wholeWave},
	types:  memoryTypes,
	grid:   fixedGrid,
	flow:   []int{0, 0, 15},
}

// partner is the number of some work-item of the group.
func (g *generator) partner() *ir.Value {
	n := int64(g.size)
	switch way := g.intn(5); {
	case way == 0 && n&(n-1) == 0:
		return g.op(ir.Xor, g.local, i32(g.between(1, g.size-1)))
	case way == 1:
		return g.op(ir.Sub, i32(g.size-1), g.local)
	case way == 2:
		return i32(g.intn(g.size))
	case way == 3:
		return g.op(ir.UMin, g.op(ir.And, g.val(ir.I32), i32(255)), i32(g.size-1))
	}
	return g.op(ir.URem, g.op(ir.Add, g.local, i32(pick(g, 1, 32, 64, g.size-1))), i32(g.size))
}

// exchanged passes values to other work-items through variables in the LDS.
func exchanged(g *generator, t ir.Type) *ir.Value {
	t = storable(t)
	var tiles []*ir.Value
	each := pick(g, 1, 1, 2, 3)
	row := each * t.Size()
	for range pick(g, 1, 2, 2) {
		if tile := g.localVariable(g.size * row); tile != nil && g.mayMeet() {
			tiles = append(tiles, tile)
		}
	}
	if tiles == nil {
		return fromPosition(g, t)
	}
	for _, tile := range tiles {
		own := g.index(g.perhapsFlat(tile), g.local, row)
		for i := range each {
			g.put(g.val(t), g.at(own, i*t.Size()))
		}
	}
	g.meet()
	var v *ir.Value
	for _, tile := range tiles {
		read := func(h *generator, from *ir.Value) *ir.Value {
			return h.get(t, h.element(h.index(h.perhapsFlat(tile), from, row), t.Size(), each))
		}
		if !g.chance(8) {
			v = read(g, g.partner())
			continue
		}
		h := g.newCallee()
		v = g.call(h.returning(read(h, h.given(g.partner()))), h)
	}
	return v
}

// exchangedInLoop has a barrier in a loop, with accesses on both sides of the back edge.
func exchangedInLoop(g *generator, t ir.Type) *ir.Value {
	t = storable(t)
	half := g.size * t.Size()
	tile := g.localVariable(2 * half)
	if tile == nil || !g.mayMeet() {
		return fromPosition(g, t)
	}
	own, theirs := g.index(tile, g.local, t.Size()), g.index(tile, g.partner(), t.Size())
	start, twoHalves := g.edge(g.val(t)), g.coin()
	g.put(start.value, own)
	defer g.enterRegion(false, false)()
	header, exit := &ir.Block{}, &ir.Block{}
	g.b.Br(header)
	g.b.Enter(header)
	count, carried := g.phi(true, edge{i32(0), start.from}), g.phi(false, start)
	g.meet()
	if twoHalves { // one is read while the other is written, so one barrier will do
		parity := g.op(ir.And, count, i32(1))
		own, theirs = g.index(own, g.op(ir.Xor, parity, i32(1)), half), g.index(theirs, parity, half)
	}
	next := g.op(pick(g, ir.Add, ir.Sub), carried, g.get(t, theirs))
	if !twoHalves {
		g.meet()
	}
	g.put(next, own)
	counted := g.op(ir.Add, count, i32(1))
	count.AddEdge(counted, g.b.Block)
	carried.AddEdge(next, g.b.Block)
	g.b.CondBr(g.use(g.cmp(ir.ULT, counted, i32(g.between(2, 3)))), header, exit)
	g.b.Enter(exit)
	return g.op(ir.Xor, next, g.constant(t))
}

// exchangedRows does the same through a buffer of its own in global memory.
func exchangedRows(g *generator, t ir.Type) *ir.Value {
	if t = storable(t); !g.mayMeet() || !g.hasParams() {
		return fromPosition(g, t)
	}
	buffer, partner := g.param("", ir.GlobalPtr), g.partner()
	g.put(g.val(t), g.index(buffer, g.lane, t.Size()))
	g.meet()
	if g.several {
		partner = g.op(ir.Add, g.op(ir.Mul, g.id(ir.GroupID, 0), i32(g.size)), partner)
	}
	return g.get(t, g.index(buffer, partner, t.Size()))
}

// fromPosition computes with an id or a size, of which the compiler knows bits, and which lanes share.
func fromPosition(g *generator, t ir.Type) *ir.Value {
	axis := pick(g, 0, 0, 1, 2)
	var v *ir.Value
	switch way := g.intn(6); {
	case !g.full: // launches would run other dimensions, whose work-items share rows
		v = g.id(ir.LocalID, 0)
	case way == 0 && g.target.SPIRV:
		v = g.id(ir.LocalSize, axis)
	case way == 0:
		const sizesInPacket, sizesInHidden = 4, 12
		op, at := ir.DispatchPtr, sizesInPacket
		if g.coin() {
			op, at = ir.ImplicitArgPtr, sizesInHidden
		}
		v = g.zext(g.get(ir.I16, g.at(g.note(g.b.Op(op)), at+2*axis)), 32)
	case way == 1 && g.several:
		v = g.id(ir.GroupID, 0)
	default:
		v = g.id(ir.LocalID, axis)
	}
	bits := g.near(pick(g, 5, 6))
	switch g.intn(5) { // the same in a wave, or nearly
	case 0:
		v = g.shift(ir.LShr, v, bits)
	case 1:
		v = g.op(ir.And, v, g.shift(ir.Shl, g.operand(ir.I32), bits))
	case 2:
		v = g.op(ir.UDiv, v, i32(g.near(1<<bits)))
	}
	if g.regions < maxRegions && g.coin() {
		return g.ifElse(g.cmp(pick(g, ir.EQ, ir.NE, ir.ULT), v, i32(pick(g, 0, 1, 64))), t, func() *ir.Value { return g.operand(t) })
	}
	return g.binary(g.binaryOp(), v)
}

// wholeWave computes in all lanes, as scans and reductions do.
func wholeWave(g *generator, t ir.Type) *ir.Value {
	if !g.can(ir.SetInactive) {
		return fromPosition(g, t)
	}
	if t != ir.I64 || !g.target.crosses(t) {
		t = ir.I32
	}
	defer g.setScalar(g.chance(25))()
	x, idle := g.val(t), g.num(t, pick(g, int64(0), -1, 1, 42))
	defer g.enterRegion(false, false)()
	scope := len(g.pool)
	v := g.op(ir.SetInactive, x, idle)
	for range g.between(0, 2) {
		moved := g.op(ir.UpdateDPP, idle, v, i32(g.dppControl()), i32(15), i32(15), boolean(g.coin()))
		v = g.op(pick(g, ir.Add, ir.Xor, g.minMaxOp()), v, moved)
	}
	if v.Op == ir.SetInactive || g.coin() {
		v = g.op(ir.ReadLane, v, i32(g.intn(g.target.Wave)))
	}
	g.pool = g.pool[:scope]
	return g.op(ir.StrictWWM, v)
}
