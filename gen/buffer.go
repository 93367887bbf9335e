package gen

import "github.com/wavefuzz/wavefuzz/ir"

// resource describes all of a buffer, whose records have a size unless that is 0.
func (g *generator) resource(buffer *ir.Value, stride int) *ir.Value {
	const format, checksOnlyOffset = 0x27000, 0x31000000
	flags := format
	if g.target.Generation >= 10 {
		flags |= checksOnlyOffset
	}
	return g.note(g.b.Typed(ir.MakeBufferRsrc, ir.Ptr(ir.BufferResource), buffer, ir.ConstOf(ir.I16, int64(stride)), ir.ConstOf(ir.I64, 1<<30), i32(flags)))
}

// tableResource is nil where there is none. One that differs between lanes needs a loop over its values.
func (g *generator) tableResource(stride int) *ir.Value {
	table := g.lookup()
	if table == nil || table.Type.Space != ir.Global || !g.can(ir.MakeBufferRsrc) {
		return nil
	}
	rsrc := g.resource(table, stride)
	if g.hasParams() && g.chance(10) {
		rsrc = g.sel(g.cond(ir.I1), rsrc, g.resource(g.param("", ir.GlobalPtr), stride))
	}
	return rsrc
}

// bufferType is t, or the nearest type that the intrinsics take.
func bufferType(t ir.Type) ir.Type {
	if t = storable(t); t == ir.Vec(4, 8) {
		return ir.I32
	}
	return t
}

// bufferAddress is of a raw resource if index is nil.
func (g *generator) bufferAddress(rsrc, index, offset, scalar *ir.Value) *ir.Value {
	if index == nil {
		return g.note(g.b.Op(ir.RawAddress, rsrc, offset, scalar, i32(0)))
	}
	return g.note(g.b.Op(ir.StructAddress, rsrc, index, offset, scalar, i32(0)))
}

func (g *generator) bufferLoad(t ir.Type, at *ir.Value) *ir.Value {
	return g.note(g.b.Load(t, at, at.BufferAlign(t)))
}

// bufferLoads split their offsets over an index, a register, a scalar and the instruction.
func bufferLoads(g *generator, t ir.Type) *ir.Value {
	t = bufferType(t)
	size, stride := t.Size(), pick(g, 0, 0, 16, 48)
	rsrc := g.tableResource(stride)
	if rsrc == nil {
		return distantLoads(g, t)
	}
	scalar, offset := i32(size*pick(g, 0, 0, 1, 16, g.offsetLimit(size))), g.op(ir.Mul, g.zext(g.smallIndex(), 32), i32(size))
	if g.coin() {
		scalar = g.op(ir.And, pick(g, g.uniformVal, g.uniformVal, g.val)(ir.I32), i32(0x38))
	}
	var index *ir.Value
	if stride > 0 {
		index, offset = pick(g, g.lane, g.op(ir.And, g.val(ir.I32), i32(15)), i32(g.intn(3))), pick(g, offset, i32(0))
	}
	loads, first := make([]*ir.Value, g.between(1, 3)), pick(g, 0, g.offsetLimit(size))
	for i := range loads {
		loads[i] = g.bufferLoad(t, g.bufferAddress(rsrc, index, g.op(ir.Add, offset, i32((first+i)*size)), scalar))
	}
	return g.fold(loads)
}

// scalarBufferLoads are neighbours, which llc merges. At a divergent offset they become vector loads.
func scalarBufferLoads(g *generator, t ir.Type) *ir.Value {
	rsrc := g.tableResource(0)
	if rsrc == nil {
		return distantLoads(g, t)
	}
	t = pick(g, ir.I32, ir.I32, ir.Vec(2, 32), ir.Vec(3, 32), ir.Vec(4, 32), ir.Vec(8, 32))
	offset := pick(g, i32(0), g.op(ir.And, g.uniformVal(ir.I32), i32(0x7c)), g.op(ir.And, g.val(ir.I32), i32(0x7c)))
	loads, first := make([]*ir.Value, g.between(1, 3)), 4*pick(g, 0, 1, g.offsetLimit(4))
	for i := range loads {
		loads[i] = g.bufferLoad(t, g.note(g.b.Op(ir.ScalarAddress, rsrc, g.op(ir.Add, offset, i32(first+i*t.Size())), i32(0))))
	}
	return g.fold(loads)
}

// bufferUpdates store neighbours to a record of the lane's own, and may update one atomically and read it back.
func bufferUpdates(g *generator, t ir.Type) *ir.Value {
	if t = bufferType(t); !g.hasParams() || !g.can(ir.MakeBufferRsrc) {
		return distantLoads(g, t)
	}
	size, stride := t.Size(), pick(g, 0, 2*t.Size())
	rsrc, index, offset := g.resource(g.param("", ir.GlobalPtr), stride), g.lane, i32(0)
	if stride == 0 {
		index, offset = nil, g.op(ir.Mul, g.lane, i32(2*size))
	}
	field := func(i int) *ir.Value { return g.bufferAddress(rsrc, index, g.op(ir.Add, offset, i32(i*size)), i32(0)) }
	for i := range 2 {
		x, at := g.val(t), field(i)
		g.note(g.b.Store(x, at, at.BufferAlign(t)))
	}
	if (t == ir.I32 || t == ir.I64) && g.chance(70) {
		x, op := g.operand(t), pick(g, ir.RMWXchg, ir.RMWUIncWrap, ir.RMWUDecWrap, pick(g, commuting...).rmw, pick(g, commuting...).rmw)
		if old := g.note(g.b.Atomic(op, field(g.intn(2)), x, ir.DeviceScope)); g.coin() {
			g.use(old)
		}
	}
	return g.bufferLoad(t, field(g.intn(2)))
}
