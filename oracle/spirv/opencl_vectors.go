package spirv

// openCLVectors has the instructions of OpenCL.std that select, load and store vectors.
var openCLVectors = []opcode{
	{name: "bitselect", code: openCL + 186, lower: bitSelect},
	{name: "select", code: openCL + 187, lower: selectByInteger},

	{name: "vloadn", code: openCL + 171, lower: vectorAccess{}.load, ids: 2},
	{name: "vload_half", code: openCL + 173, lower: vectorAccess{half: true}.load},
	{name: "vload_halfn", code: openCL + 174, lower: vectorAccess{half: true}.load, ids: 2},
	{name: "vloada_halfn", code: openCL + 179, lower: vectorAccess{half: true, aligned: true}.load, ids: 2},
	{name: "vstoren", code: openCL + 172, lower: vectorAccess{}.store},
	{name: "vstore_half", code: openCL + 175, lower: vectorAccess{half: true}.store},
	{name: "vstore_half_r", code: openCL + 176, lower: vectorAccess{half: true}.store, ids: 3},
	{name: "vstore_halfn", code: openCL + 177, lower: vectorAccess{half: true}.store},
	{name: "vstore_halfn_r", code: openCL + 178, lower: vectorAccess{half: true}.store, ids: 3},
	{name: "vstorea_halfn", code: openCL + 180, lower: vectorAccess{half: true, aligned: true}.store},
	{name: "vstorea_halfn_r", code: openCL + 181, lower: vectorAccess{half: true, aligned: true}.store, ids: 3},
}

var (
	blend = total(func(x *alu) { x.ternary(func(a, b, c uint64) uint64 { return a&^c | b&c }) })
	// A scalar selects by any bit, and a vector by the top bit of each component.
	chooseByAny  = total(func(x *alu) { x.ternary(func(a, b, c uint64) uint64 { return either(c != 0, b, a) }) })
	chooseBySign = total(func(x *alu) { x.ternary(func(a, b, c uint64) uint64 { return either(c&x.sign() != 0, b, a) }) })
)

func bitSelect(d *decoder) {
	d.arity(3)
	d.fits(d.typ.numeric())
	d.componentwise(d.result(), blend, d.typ.bits, d.sameAsResult(0), d.sameAsResult(1), d.sameAsResult(2))
}

func selectByInteger(d *decoder) {
	d.arity(3)
	c, op := d.parallel(2, kindInt), chooseByAny
	d.fits(d.typ.numeric() && c.bits == d.typ.bits)
	if c.kind == kindVector {
		op = chooseBySign
	}
	d.componentwise(d.result(), op, c.bits, d.sameAsResult(0), d.sameAsResult(1), c)
}

// vectorAccess is a load or store at a pointer to components, plus a number of whole vectors.
type vectorAccess struct {
	half    bool // memory has halves, and registers another format
	aligned bool // three components take the room of four
}

// address reads the offset and the pointer, from operand i on. It also gives the type in memory.
func (a vectorAccess) address(d *decoder, i int, t *dataType) (address reg, stored *dataType, align uint32) {
	offset, p := d.operand(i), d.operand(i+1)
	d.fits(t.numeric() && offset.kind == kindInt && p.kind == kindPointer && p.elem.len == 0)
	d.fits(a.half && p.elem.format == binary16 && t.of(kindFloat) || !a.half && p.elem.same(t.component()))
	if stored = p.elem; t.kind == kindVector {
		stored = vectorType(p.elem, uint32(t.len))
	}
	stride, align := t.scalars*p.elem.size, uint32(p.elem.align)
	if a.aligned {
		stride, align = stored.size, uint32(stored.align)
	}
	return d.temporary(p.bits, advance, offset.bits, p.reg, offset.reg, d.number(uint64(stride))), stored, align
}

func (a vectorAccess) load(d *decoder) {
	address, stored, align := a.address(d, 0, d.typ)
	if !a.half {
		d.transfer(reads, address, align, d.result(), 0)
		return
	}
	halves := d.allocate(stored)
	d.transfer(reads, address, align, halves, 0)
	d.componentwise(d.result(), floatConvert, halves.bits, halves)
}

func (a vectorAccess) store(d *decoder) {
	v := d.operand(0)
	address, stored, align := a.address(d, 1, v.dataType)
	if a.half {
		v = d.applied(stored, floatConvert, v)
		if d.in.ids != 0 {
			d.check(d.word(3) <= uint32(towardNegative), "it has no rounding mode")
			d.fn.micros[len(d.fn.micros)-1].float.rounding = rounding(d.word(3)) // all components share the rule
		}
	}
	d.transfer(writes, address, align, v, 0)
}
