package gen

import "github.com/wavefuzz/wavefuzz/ir"

// The words that shapes on whole kernels are written in.

var memoryTypes = []ir.Type{ir.I32, ir.I32, ir.I32, ir.I16, ir.I16, ir.I8, ir.I8, ir.I64, ir.Vec(2, 16), ir.Vec(4, 8), ir.Vec(2, 32)}

// get and put access an address that is aligned to the type's size.
func (g *generator) get(t ir.Type, ptr *ir.Value) *ir.Value { return g.load(t, ptr, alignment(t)) }

func (g *generator) put(x, ptr *ir.Value) *ir.Value {
	return g.note(g.b.Store(x, ptr, alignment(x.Type)))
}

// volatile keeps an access, and so the memory, from being optimized away.
func volatile(access *ir.Value) *ir.Value {
	access.Flags |= ir.Volatile
	return access
}

// index is an address within the object that base points into.
func (g *generator) index(base, i *ir.Value, stride int) *ir.Value {
	v := g.note(g.b.GEP(base, i, stride))
	if g.chance(max(g.flag, 20)) {
		v.Flags = ir.InBounds
	}
	return v
}

// hasParams reports whether this is a kernel with room for another buffer.
func (g *generator) hasParams() bool { return g.in.start != nil && len(g.b.Func.Args) < maxParams }

// alloca is a new private variable.
func (g *generator) alloca(bytes int) *ir.Value {
	entry := ir.Builder{Func: g.b.Func, Block: g.b.Func.Blocks[0]}
	if len(entry.Block.Values) > 0 {
		entry.Before = entry.Block.Values[0]
	}
	return g.note(entry.Alloca(bytes))
}

func (g *generator) inSpace(ptr *ir.Value, space ir.Space) *ir.Value {
	return g.bitcast(ptr, ir.Ptr(space))
}

func (g *generator) perhapsFlat(ptr *ir.Value) *ir.Value {
	if g.chance(20) {
		return g.inSpace(ptr, ir.Flat)
	}
	return ptr
}

// slotBytes is the size and the alignment of a slot.
const slotBytes = 16

// slot is memory that is the work-item's own, in any address space, and holds a value.
func (g *generator) slot(x *ir.Value) (ptr *ir.Value) {
	switch way := g.intn(3); {
	case way == 0 && g.out.start != nil:
		ptr = g.reserve(&g.out, slotBytes, slotBytes)
	case way == 1:
		if tile := g.localVariable(g.size * slotBytes); tile != nil {
			ptr = g.index(tile, g.local, slotBytes)
		}
	}
	if ptr == nil {
		ptr = g.alloca(slotBytes)
	}
	g.put(x, ptr)
	return ptr
}

// disguised is a slot's address, come by in a way that the compiler has to follow, or cannot.
func (g *generator) disguised(ptr *ir.Value) *ir.Value {
	ways, bits := 6, ir.Int(ptr.Type.Bits)
	if g.target.SPIRV { // where its pointers are wider than we hold them
		ways = 3
	}
	switch g.intn(ways) {
	case 0:
		return g.inSpace(ptr, ir.Flat)
	case 1:
		return g.inSpace(g.inSpace(ptr, ir.Flat), ptr.Type.Space)
	case 2:
		return g.viaMemory(g.perhapsFlat(ptr))
	case 3:
		inside := g.index(ptr, g.op(ir.And, g.val(ir.I32), i32(slotBytes-1)), 1)
		return g.perhapsFlat(g.op(ir.PtrMask, inside, ir.ConstOf(bits, -slotBytes)))
	case 4:
		by := pick(g, 4, -8, 4096, -4100, 1<<20)
		from := g.at(ptr, -by)
		defer g.enterRegion(false, false)()
		sum := g.hide(g.note(g.b.Op(ir.Add, g.address(from), ir.ConstOf(bits, int64(by)))))
		return g.note(g.b.Typed(ir.IntToPtr, ptr.Type, sum))
	}
	return ptr
}

// viaMemory is a pointer after it has been stored and loaded, which no pass sees through.
func (g *generator) viaMemory(ptr *ir.Value) *ir.Value {
	cell := g.alloca(slotBytes)
	volatile(g.note(g.b.Store(ptr, cell, 8)))
	return volatile(g.load(ptr.Type, cell, 8))
}

// address is a pointer's bits, which no other shape gets to see.
func (g *generator) address(ptr *ir.Value) *ir.Value {
	return g.hide(g.note(g.b.Typed(ir.PtrToInt, ir.Int(ptr.Type.Bits), ptr)))
}
