package gen

import "github.com/wavefuzz/wavefuzz/ir"

var memoryFamily = family{
	name:   "memory",
	about:  "private arrays, constant tables, copies, and neighbouring, overlapping, misaligned and indexed loads and stores of mixed widths",
	shapes: []shape{privateArray, privateArray, privateArray, rewrittenRow, neighbourLoads, neighbourLoads, neighbourStores, narrowedLoad, indexedLoad, constantTable, copiedBytes},
	types:  memoryTypes,
}

// storable is t, or a type of a power of two of bytes.
func storable(t ir.Type) ir.Type {
	if !ordinary(t) || t.Size() != t.Align() || t.Size() > 8 {
		return ir.I32
	}
	return t
}

// element is the address of any of n elements, by a constant or a variable index.
func (g *generator) element(base *ir.Value, size, n int) *ir.Value {
	if n < 2 || g.chance(40) {
		return g.at(base, size*g.intn(n))
	}
	index := g.below(ir.Int(pick(g, 32, 32, 32, 64)), n)
	switch k := g.between(1, n-1); g.intn(6) {
	case 3: // the sum is in range, but its parts are not
		return g.at(g.note(g.b.GEP(base, g.imm(ir.Add, index, int64(-k)), size)), k*size)
	case 4:
		return g.note(g.b.GEP(g.at(base, (n-1)*size), g.neg(index), size))
	case 5:
		return g.sel(g.cond(ir.I1), g.at(base, k*size), g.note(g.b.GEP(base, index, size)))
	}
	return g.note(g.b.GEP(base, index, size))
}

// churn stores to an initialized array and loads from it, mostly by its elements.
func (g *generator) churn(base *ir.Value, t ir.Type, bytes int) *ir.Value {
	view := func() ir.Type {
		if other := pick(g, ir.I8, ir.I16, ir.I32, ir.I64, ir.Vec(2, 16), ir.Vec(2, 32)); other.Size() <= bytes && g.chance(25) {
			return other
		}
		return t
	}
	for range g.between(0, 2) {
		as := view()
		g.note(g.b.Store(g.operand(as), g.element(base, as.Size(), bytes/as.Size()), as.Size()))
	}
	as := view()
	v := g.load(as, g.element(base, as.Size(), bytes/as.Size()), as.Size())
	if base.Op == ir.Alloca && !g.target.SPIRV && g.chance(15) {
		v.Flags = ir.Volatile // keeps the array in scratch memory
	}
	return v
}

// initialize fills an array by elements, or with one vector.
func (g *generator) initialize(base *ir.Value, t ir.Type, n int) {
	if whole := ir.Vec(n*t.Elems(), t.Bits); g.fit(whole) == whole && whole.Len <= 16 && (n > 4 || g.chance(30)) {
		g.note(g.b.Store(g.operand(whole), base, min(alignment(whole), 8)))
		return
	}
	for i := range n {
		g.note(g.b.Store(g.operand(t), g.at(base, i*t.Size()), t.Size()))
	}
}

func privateArray(g *generator, t ir.Type) *ir.Value {
	t = storable(t)
	n := pick(g, 2, 4, 4, 3, 8)
	base := g.alloca(n * t.Size())
	g.initialize(base, t, n)
	return g.churn(base, t, n*t.Size())
}

// rewrittenRow reads back what it stored to the output.
func rewrittenRow(g *generator, t ir.Type) *ir.Value {
	if t = storable(t); g.out.start == nil {
		return privateArray(g, t)
	}
	n := pick(g, 2, 4)
	base := g.reserve(&g.out, n*t.Size(), 8)
	g.initialize(base, t, n)
	return g.churn(base, t, n*t.Size())
}

// window is the address of so many new input bytes, aligned to 8: the lane's own or shared ones.
func (g *generator) window(bytes int) *ir.Value {
	if g.scalar {
		return g.reserveShared(bytes, 8)
	}
	return g.reserve(&g.in, bytes, 8)
}

// alignmentAt is the alignment of an offset from an address that is aligned to 8.
func alignmentAt(offset int) int { return (offset | 8) & -(offset | 8) }

// misaligned is an offset that suits t, or on AMDGPU now and then one that does not.
func (g *generator) misaligned(t ir.Type) int {
	if !g.target.SPIRV && g.chance(25) {
		return g.between(1, 3)
	}
	return t.Size() * g.intn(2)
}

// neighbourLoads are loads that can be merged, or that fill the halves of a register.
func neighbourLoads(g *generator, t ir.Type) *ir.Value {
	if t = storable(t).Elem(); g.in.start == nil {
		return privateArray(g, t)
	}
	n, first, step := pick(g, 2, 2, 4), g.misaligned(t), t.Size()*mostly(g, 1, 2)
	n = min(n, max(2, 64/t.Bits))
	base, backwards := g.window(first+n*step), g.chance(30)
	element := func(i int) *ir.Value {
		if backwards {
			i = n - 1 - i
		}
		return g.load(t, g.at(base, first+i*step), alignmentAt(first+i*step))
	}
	if t.Bits == 64 || g.coin() {
		width := pick(g, t.Bits, max(16, t.Bits))
		return g.build(ir.Vec(n, width), func(i int) *ir.Value { return g.cast(element(i), width) })
	}
	parts := make([]*ir.Value, n)
	for i := range parts {
		parts[i] = g.shift(ir.Shl, g.resize(element(i), n*t.Bits, mostly(g, ir.ZExt, ir.SExt)), i*t.Bits)
	}
	return g.join(parts)
}

// neighbourStores stores a value's parts side by side.
func neighbourStores(g *generator, t ir.Type) *ir.Value {
	if t = wordType(t); g.out.start == nil {
		return privateArray(g, t)
	}
	x, part := g.val(t), ir.Int(max(8, t.Bits/pick(g, 2, 4)))
	n, first := t.Bits/part.Bits, g.misaligned(part)
	base, backwards := g.reserve(&g.out, first+t.Size(), 8), g.chance(30)
	for i := range n {
		at, from := first+i*part.Size(), i
		if backwards {
			from = n - 1 - i
		}
		v := g.constant(part)
		if !g.chance(g.miss) {
			v = g.part(x, mostly(g, from, i+1), part.Bits, part, ir.ZExt)
		}
		g.note(g.b.Store(v, g.at(base, at), alignmentAt(at)))
	}
	return x
}

// narrowedLoad loads a type of any size and uses a part, so that the load can shrink or grow.
func narrowedLoad(g *generator, t ir.Type) *ir.Value {
	if g.in.start == nil {
		return privateArray(g, t)
	}
	t = g.fit(pick(g, storable(t), storable(t), ir.I64, ir.Int(24), ir.Int(48), ir.Vec(3, 8), ir.Vec(3, 16), ir.Vec(3, 32)))
	at := g.misaligned(t)
	v := g.load(t, g.at(g.window(at+t.AllocSize()), at), alignmentAt(at))
	if t.IsVec() {
		return g.oneElement(g.cast(v, pick(g, t.Bits, 32, 16)))
	}
	return g.probe(g.shift(pick(g, ir.LShr, ir.AShr), v, 8*g.intn(t.Bits/8)))
}

func indexedLoad(g *generator, t ir.Type) *ir.Value {
	if t = storable(t); g.in.start == nil {
		return privateArray(g, t)
	}
	n := pick(g, 2, 4)
	return g.load(t, g.element(g.window(n*t.Size()), t.Size(), n), t.Size())
}

// copiedBytes has a memcpy between two address spaces, or a memmove within a slot.
func copiedBytes(g *generator, _ ir.Type) *ir.Value {
	filled := func() *ir.Value {
		slot := g.slot(g.val(ir.I64))
		g.put(g.val(ir.I64), g.at(slot, 8))
		return slot
	}
	n, target, kind := pick(g, 2, 3, 4, 6, 7, 8, 12, 13, 16), filled(), pick(g, ir.Memcpy, ir.Memmove)
	source := target
	if kind == ir.Memcpy || g.chance(25) {
		source = filled()
	}
	to, from := g.intn(slotBytes-n+1), g.intn(slotBytes-n+1)
	load, store := g.b.Copy(kind, g.at(g.perhapsFlat(target), to), g.at(source, from), n, alignmentAt(to), alignmentAt(from))
	g.note(load)
	g.note(store)
	return g.op(ir.Xor, g.get(ir.I64, target), g.get(ir.I64, g.at(target, 8)))
}

// constantTable reads a global array, also as another type.
func constantTable(g *generator, t ir.Type) *ir.Value {
	if t = storable(t); g.symbols == nil {
		return privateArray(g, t)
	}
	n, as := pick(g, 2, 4, 8), mostly(g, t, ir.I8, ir.Int(min(t.TotalBits(), 16)))
	var words []ir.Word
	for range n {
		words = append(words, g.constant(t).Words...)
	}
	table := &ir.GlobalVar{
		Name: g.symbols.name("table"), Linkage: pick(g, "internal", "private", ""), Type: ir.Array(n, t),
		Ptr: ir.Ptr(pick(g, ir.Constant, ir.Global)), Align: 8, ReadOnly: true, Init: ir.ConstWords(ir.Array(n, t), words...),
	}
	return g.get(as, g.element(ir.AddressOf(table), as.Size(), n*t.Size()/as.Size()))
}
