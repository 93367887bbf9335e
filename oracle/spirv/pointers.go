package spirv

import "math/bits"

// memoryAligned is the memory operand that is followed by an alignment.
const memoryAligned = 2

// pointer is the first operand, which must be one.
func (d *decoder) pointer() value {
	v := d.operand(0)
	d.fits(v.kind == kindPointer)
	return v
}

func (d *decoder) variable() {
	d.fits(d.typ.kind == kindPointer && d.typ.storage == storageFunction && d.word(0) == storageFunction)
	address := d.result().reg
	d.move(address, d.number(d.reserve(d.typ)), 1)
	d.forget(address, d.typ.elem.size)
	if len(d.in.operands) > 1 {
		initial := d.operand(1)
		d.fits(initial.same(d.typ.elem))
		d.transfer(writes, address, 1, initial, 0)
	}
}

func (d *decoder) forget(address reg, size int) {
	d.emit(micro{run: (*Machine).forget, access: forgets, src: [3]reg{address}, n: size})
}

// lifetime covers both ends of an object's life: outside it, the object has no value.
func (d *decoder) lifetime() {
	p, size := d.pointer(), int(d.word(1))
	if size == 0 {
		size = p.elem.size
	}
	d.forget(p.reg, size)
}

// alignment reads the memory operands, from operand i on.
func (d *decoder) alignment(i int) uint32 {
	if i >= len(d.in.operands) || d.word(i)&memoryAligned == 0 {
		return 1
	}
	align := d.word(i + 1)
	d.check(bits.OnesCount32(align) == 1, "its alignment is not a power of two")
	return align
}

func (d *decoder) load() {
	if number := d.module.decorations[d.word(0)].builtIn; number != 0 {
		d.loadBuiltIn(number)
		return
	}
	p := d.pointer()
	d.fits(p.elem.same(d.typ))
	d.transfer(reads, p.reg, d.alignment(1), d.result(), 0)
}

func (d *decoder) store() {
	p, v := d.pointer(), d.operand(1)
	d.fits(p.elem.same(v.dataType))
	d.in.shown = v
	d.transfer(writes, p.reg, d.alignment(2), v, 0)
}

// transfer emits the loads or stores for v, which lies at an offset from an aligned address.
func (d *decoder) transfer(way access, address reg, align uint32, v value, offset int) {
	scalar := func(r reg, bits, offset int) {
		u := micro{run: (*Machine).load, access: way, dst: r, src: [3]reg{address}, bits: uint8(bits), align: align, n: offset}
		if way == writes {
			u.run, u.dst, u.src[1] = (*Machine).store, zeroReg, r
		}
		d.emit(u)
	}
	switch {
	case v.kind == kindVoid:
		d.fits(false)
	case v.len == 0:
		scalar(v.reg, v.bits, offset)
	case v.packed():
		n := (v.len*v.bits + 7) / 8
		components, bytes := row{v.reg, v.len, v.bits}, row{d.temporaries(n), n, 8}
		if way == writes {
			d.regroup(bytes, components)
		}
		for i := range n {
			scalar(bytes.reg+reg(i), 8, offset+i)
		}
		if way == reads {
			d.regroup(components, bytes)
		}
	default:
		for i := range v.len {
			m := v.member(i)
			d.transfer(way, address, align, value{dataType: m.dataType, reg: v.at(m.scalar)}, offset+m.offset())
		}
	}
}

func (d *decoder) accessChain() { d.chain(false) }

func (d *decoder) ptrAccessChain() {
	d.word(1)
	d.chain(true)
}

// chain walks into what a pointer points at. With element, the first index steps over whole objects.
func (d *decoder) chain(element bool) {
	base := d.pointer()
	address, t := base.reg, base.elem
	last := len(d.in.operands) - 1
	if last == 0 {
		d.move(d.result().reg, address, 1)
	}
	for i := 1; i <= last; i++ {
		index := d.operand(i)
		d.fits(index.kind == kindInt)
		count, width, stride := index.reg, index.bits, t.size
		switch {
		case i == 1 && element:
		case t.kind == kindStruct:
			n := d.known(i)
			d.check(n < uint64(t.len), "an index is out of bounds")
			count, width, stride, t = d.number(1), 64, t.members[n].offset(), t.members[n].dataType
		case t.packed():
			unsupported("a pointer to a component that does not fill whole bytes")
		default:
			d.check(t.len > 0, "it has too many indexes")
			stride, t = t.member(1).offset(), t.elem
		}
		dst := d.result().reg
		if i < last {
			dst = d.temporaries(1)
		}
		address = d.compute(dst, base.bits, advance, width, address, count, d.number(uint64(stride)))
	}
	d.fits(d.typ.kind == kindPointer && d.typ.storage == base.storage && d.typ.elem.same(t))
}

func (d *decoder) castStorage() {
	p := d.pointer()
	d.fits(d.typ.kind == kindPointer && d.typ.elem.same(p.elem) && d.typ.storage != p.storage)
	d.move(d.result().reg, p.reg, 1)
}

func (d *decoder) copyMemory() {
	d.fits(d.operand(1).kind == kindPointer && d.pointer().elem.same(d.operand(1).elem))
	d.copyBytes(d.pointer(), d.operand(1), d.number(uint64(d.pointer().elem.size)))
}

func (d *decoder) copyMemorySized() {
	d.fits(d.operand(1).kind == kindPointer && d.operand(2).kind == kindInt)
	d.copyBytes(d.pointer(), d.operand(1), d.operand(2).reg)
}

// copyBytes emits a loop over the bytes. It does not hold the pointers to their alignment.
func (d *decoder) copyBytes(to, from value, count reg) {
	i, value := d.temporaries(1), value{dataType: intType(8), reg: d.temporaries(1)}
	d.emit(micro{run: (*Machine).repeat, src: [3]reg{count}, n: int(i), steps: d.apart(func() {
		d.transfer(reads, d.temporary(from.bits, add, 64, from.reg, i), 1, value, 0)
		d.transfer(writes, d.temporary(to.bits, add, 64, to.reg, i), 1, value, 0)
	})})
}

// apart gives the micro-operations that emit makes, for another one to run.
func (d *decoder) apart(emit func()) *[]micro {
	steps := d.fn.micros
	d.fn.micros = nil
	emit()
	steps, d.fn.micros = d.fn.micros, steps
	return &steps
}
