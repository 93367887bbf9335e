package gen

import "github.com/wavefuzz/wavefuzz/ir"

var addressFamily = family{
	name:  "address",
	about: "indices that wrap, offsets around an instruction's limit, records, arrays walked in loops, flat, null and buffer pointers, and pointers in memory",
	shapes: []shape{
		wrappingLoads, wrappingLoads, distantLoads, distantLoads, farAndBack, spreadSlots, records, aliased, aliased, eitherSpace, eitherSpace,
		addressBits, bufferLoads, scalarBufferLoads, bufferUpdates, recordArgument, walked, walked,
	},
	types: memoryTypes,
	grid:  oneWave,
}

// lookup is the start of a large buffer that is only read, or nil in a callee.
func (g *generator) lookup() *ir.Value {
	if g.table == nil && g.hasParams() {
		g.table = g.param("table", ir.Ptr(pick(g, ir.Global, ir.Global, ir.Global, ir.Constant)))
	}
	return g.table
}

// view is the table as another kind of pointer, now and then.
func (g *generator) view(table *ir.Value) *ir.Value {
	switch {
	case table.Type.Space != ir.Global:
		return table
	case g.can(ir.MakeBufferRsrc) && g.chance(20):
		return g.inSpace(g.resource(table, 0), ir.BufferFat)
	}
	return g.perhapsFlat(table)
}

func (g *generator) fold(values []*ir.Value) *ir.Value {
	for _, v := range values[1:] {
		values[0] = g.op(pick(g, ir.Sub, ir.Xor), values[0], v)
	}
	return values[0]
}

// wrappingLoads have narrow indices that are neighbours, unless one of them wraps.
func wrappingLoads(g *generator, t ir.Type) *ir.Value {
	base := g.lookup()
	if t = storable(t); base == nil {
		return aliased(g, t)
	}
	narrow, ext, width := ir.I8, g.ext(), pick(g, 64, 64, 32)
	if t.Size() <= 2 && g.coin() {
		narrow = ir.I16
	}
	top, noWrap := int64(ones(narrow.Bits)), ir.NUW
	if base = g.view(base); ext == ir.SExt {
		base, top, noWrap = g.at(base, t.Size()<<(narrow.Bits-1)), top/2, ir.NSW
	}
	first, x := int64(g.between(0, int(top)/4)), g.val(narrow)
	inWide, clamped := g.chance(30), g.coin()
	if clamped { // so that the first sum just fits
		x = g.op(map[ir.Op]ir.Op{ir.ZExt: ir.UMin, ir.SExt: ir.SMin}[ext], x, ir.ConstOf(narrow, top-first))
	}
	loads := make([]*ir.Value, pick(g, 1, 2, 2, 4))
	for i := range loads {
		var sum *ir.Value
		if inWide {
			sum = g.zext(g.op(ir.Add, g.resize(x, 32, ext), i32(int(first)+i)), narrow.Bits)
		} else if sum = g.op(ir.Add, x, ir.ConstOf(narrow, first+int64(i))); clamped && i == 0 {
			sum.Flags |= noWrap
		}
		loads[i] = g.get(t, g.index(base, g.resize(sum, width, ext), t.Size()))
	}
	return g.fold(loads)
}

// offsetLimit is near the end of some instruction's offset field, in elements of a size.
func (g *generator) offsetLimit(size int) int {
	return pick(g, 64, 256, 1024, 2048, 4096, 4096, 8192, 16384, 65536)/size + g.between(-2, 1)
}

func (g *generator) smallIndex() *ir.Value {
	return g.cast(g.low(g.val(ir.I32), g.between(2, 6)), pick(g, 32, 64, 64))
}

// distantLoads share a base, with offsets that one instruction can hold and the next cannot.
func distantLoads(g *generator, t ir.Type) *ir.Value {
	base := g.lookup()
	if t = storable(t); base == nil {
		return spreadSlots(g, t)
	}
	size, sign := t.Size(), pick(g, 1, 1, -1)
	offsets, furthest := make([]int, g.between(2, 4)), 0
	for i := range offsets {
		if offsets[i] = g.offsetLimit(size); i > 0 && g.coin() {
			offsets[i] = offsets[i-1] + pick(g, 1, 1, 2, 2048/size)
		}
		furthest = max(furthest, offsets[i])
	}
	if base = g.view(base); sign < 0 {
		offsets, base = append(offsets, 0), g.at(base, furthest*size)
	}
	i := g.smallIndex()
	start, inIndex := g.index(base, i, size), g.chance(30)
	loads := make([]*ir.Value, len(offsets))
	for n, k := range offsets {
		if inIndex {
			loads[n] = g.get(t, g.index(base, g.op(ir.Add, i, ir.ConstOf(i.Type, int64(sign*k))), size))
		} else {
			loads[n] = g.get(t, g.index(start, i32(sign*k), size))
		}
	}
	return g.fold(loads)
}

// farAndBack leaves its object by more than any offset field holds, and comes back.
func farAndBack(g *generator, t ir.Type) *ir.Value {
	base := g.lookup()
	if t = storable(t); base == nil || g.target.SPIRV { // whose pointers may have 32 bits
		return aliased(g, t)
	}
	i := g.smallIndex()
	far := int64(pick(g, 1, -1)) * (1<<pick(g, 12, 19, 20, 21, 23, 24, 30, min(i.Type.Bits-2, 31), min(i.Type.Bits-2, 32)) + int64(g.between(-1, 1)))
	if i.Type.Bits == 64 {
		far /= int64(pick(g, 1, t.Size()))
	}
	away := g.note(g.b.GEP(base, g.op(ir.Add, i, ir.ConstOf(i.Type, -far)), t.Size()))
	loads := make([]*ir.Value, g.between(1, 2))
	for n := range loads {
		loads[n] = g.get(t, g.note(g.b.GEP(away, ir.ConstOf(ir.I64, far+int64(n)), t.Size())))
	}
	return g.fold(loads)
}

// spreadSlots are far apart in the LDS or on the stack.
func spreadSlots(g *generator, t ir.Type) *ir.Value {
	t = storable(t)
	n, size := g.between(2, 3), t.Size()
	step := max(g.size, 1) * size * pick(g, 1, 1, 2, 4, 16)
	base := g.localVariable(n * step)
	if base != nil && g.chance(70) {
		base = g.index(base, g.local, size)
	} else {
		step = g.frameBytes() / n &^ 7
		base = g.alloca(n * step)
	}
	base = g.perhapsFlat(base)
	for i := range n {
		g.put(g.val(t), g.index(base, i32(i), step))
	}
	if g.coin() {
		return g.get(t, g.index(g.index(base, i32(n-1), step), g.neg(g.below(ir.I32, n)), step))
	}
	return g.get(t, g.index(base, g.below(ir.I32, n), step))
}

// fillArray stores to each element of an array, now and then in a loop.
func (g *generator) fillArray(base *ir.Value, t ir.Type, n int) {
	if !g.chance(40) {
		for i := range n {
			g.put(g.val(t), g.at(base, i*t.Size()))
		}
		return
	}
	step := g.use(g.val(t))
	g.countedLoop(g.edge(g.val(t)), i32(n-1), ir.ULT, func(count, x *ir.Value, _ *ir.Block) *ir.Value {
		g.put(x, g.index(base, count, t.Size()))
		return g.op(ir.Add, x, step)
	})
}

// countedLoop carries a value through a loop of one block, whose counter goes from 0 to last. It gives the value at the end.
func (g *generator) countedLoop(start edge, last *ir.Value, goesOn ir.Pred, body func(count, x *ir.Value, header *ir.Block) *ir.Value) *ir.Value {
	defer g.enterRegion(!g.fact(last).uniform, false)()
	header, exit, inside := &ir.Block{}, &ir.Block{}, len(g.pool)
	g.b.Br(header)
	g.b.Enter(header)
	count, x := g.phi(true, edge{i32(0), start.from}), g.phi(false, start)
	next := g.use(body(count, x, header))
	x.AddEdge(next, header)
	count.AddEdge(g.use(g.op(ir.Add, count, i32(1))), header)
	g.b.CondBr(g.use(g.cmp(goesOn, count, last)), header, exit)
	g.b.Enter(exit)
	g.pool = g.pool[:inside] // the counter is not uniform once lanes have left at different times
	return next
}

// walked reads an array in a loop, with a pointer that steps through it or with the loop's counter.
func walked(g *generator, t ir.Type) *ir.Value {
	if t = storable(t); g.regions >= maxRegions {
		return spreadSlots(g, t)
	}
	n, size := g.between(2, 4), t.Size()
	base := g.localVariable(g.size * n * size)
	if base != nil && g.coin() {
		base = g.index(base, g.local, n*size)
	} else {
		base = g.alloca(n * size)
	}
	g.fillArray(base, t, n)
	step, last := 1, i32(n-1)
	if base = g.perhapsFlat(base); g.chance(30) {
		base, step = g.at(base, (n-1)*size), -1
	}
	if g.coin() {
		last = g.use(g.below(ir.I32, n))
	}
	start := g.edge(g.operand(t))
	var ptr *ir.Value
	next := g.countedLoop(start, last, pick(g, ir.ULT, ir.NE), func(count, sum *ir.Value, header *ir.Block) *ir.Value {
		if g.chance(60) {
			ptr = g.phi(false, edge{g.use(base), start.from})
			ptr.AddEdge(g.use(g.note(g.b.GEP(ptr, i32(step), size))), header)
		} else {
			ptr = g.index(base, g.op(ir.Mul, count, i32(step)), size)
		}
		return g.op(pick(g, ir.Add, ir.Sub, ir.Xor), sum, g.get(t, ptr))
	})
	return g.op(ir.Sub, next, g.get(t, ptr))
}

// recordType is a struct or an array, mostly with padding.
func (g *generator) recordType(t ir.Type) ir.Type {
	field := func() ir.Type {
		return pick(g, t, t, ir.I8, ir.I16, ir.I64, ir.Vec(3, 32), ir.Vec(3, 16), ir.Vec(3, 8))
	}
	switch way := g.intn(4); {
	case way == 0:
		return ir.Array(g.between(2, 3), field())
	case way == 1 && !g.target.SPIRV:
		return ir.PackedStruct(field(), field(), field())
	}
	return ir.Struct(field(), field(), field())
}

// fields takes a record apart, and gives one of the parts.
func (g *generator) fields(record *ir.Value) (v *ir.Value) {
	for i := range record.Type.NumFields() {
		if v == nil && i == record.Type.NumFields()-1 || g.chance(60) {
			v = g.note(g.b.Field(record, i))
		}
	}
	return v
}

// records indexes an array of them, and loads one whole or by a field.
func records(g *generator, t ir.Type) *ir.Value {
	base := g.lookup()
	if t = storable(t); base == nil {
		return aliased(g, t)
	}
	record := g.recordType(t)
	ptr := g.index(g.view(base), g.smallIndex(), record.AllocSize())
	if i := g.intn(record.NumFields()); g.target.SPIRV || g.chance(30) {
		at := record.FieldOffset(i)
		return g.load(record.Field(i), g.at(ptr, at), min(alignmentAt(at), alignment(record)))
	}
	v := g.get(record, ptr)
	if g.chance(30) {
		copied := g.alloca(record.AllocSize())
		volatile(g.put(v, copied))
		v = volatile(g.get(record, copied))
	}
	return g.fields(v)
}

// recordArgument is a kernel's, by value or by reference.
func recordArgument(g *generator, t ir.Type) *ir.Value {
	if t = storable(t); !g.hasParams() || g.target.SPIRV {
		return aliased(g, t)
	}
	if g.coin() {
		return g.fields(g.param("", ir.Struct(t, g.recordType(t).Field(0), ir.I8, ir.I64)))
	}
	const n = 4
	arg := g.param("", ir.Ptr(ir.Constant))
	p := &g.b.Func.Params[arg.Index]
	p.By, p.Pointee, p.Align = ir.ByRef, ir.Array(n, t), pick(g, t.Size(), 8, 16)
	return g.get(t, g.index(arg, g.below(ir.I32, n), t.Size()))
}

// aliased stores through one pointer and loads through another, to the same place.
func aliased(g *generator, t ir.Type) *ir.Value {
	t = storable(t)
	ptr := g.slot(g.val(t))
	pointers := []*ir.Value{ptr, g.disguised(ptr)}
	first := g.intn(2)
	before := g.get(t, pointers[first])
	g.put(g.val(t), pointers[1-first])
	return g.op(ir.Sub, before, g.get(t, pointers[first]))
}

// eitherSpace has a flat pointer whose address space, or whether it is null, differs between lanes.
func eitherSpace(g *generator, t ir.Type) *ir.Value {
	t = storable(t)
	own := g.slot(g.val(t))
	one, other := g.inSpace(own, ir.Flat), g.inSpace(g.slot(g.val(t)), ir.Flat)
	null := ir.NullOf(one.Type)
	switch way := g.intn(5); {
	case way == 0:
		ptr := g.sel(g.cond(ir.I1), one, null)
		if g.coin() { // null has other bits there
			ptr = g.inSpace(g.viaMemory(g.inSpace(ptr, own.Type.Space)), ir.Flat)
		}
		return g.get(t, g.sel(g.cmp(ir.EQ, ptr, null), other, ptr))
	case way == 1 && g.can(ir.IsShared):
		return g.op(pick(g, ir.IsShared, ir.IsPrivate), g.sel(g.cond(ir.I1), one, pick(g, other, other, null)))
	}
	ptr := g.sel(g.cond(ir.I1), one, other)
	if g.coin() {
		return g.get(t, ptr)
	}
	g.put(g.val(t), ptr)
	return g.get(t, own)
}

// addressBits computes with what is known of addresses: distances, low bits and order.
func addressBits(g *generator, t ir.Type) *ir.Value {
	if g.target.SPIRV {
		return aliased(g, t)
	}
	base := g.perhapsFlat(g.slot(g.constant(ir.I32)))
	within := func() *ir.Value { return g.index(base, g.op(ir.And, g.val(ir.I32), i32(slotBytes-1)), 1) }
	p, q := within(), within()
	defer g.enterRegion(false, false)()
	switch g.intn(3) {
	case 0:
		return g.op(ir.Sub, g.address(p), g.address(q))
	case 1:
		return g.op(ir.And, g.address(p), ir.ConstOf(ir.Int(p.Type.Bits), int64(g.between(1, slotBytes-1))))
	}
	return g.cmp(pick(g, ir.EQ, ir.ULT, ir.UGE), p, q)
}
