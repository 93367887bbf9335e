package spirv

// undefinedComponent is the literal of OpVectorShuffle that picks nothing.
const undefinedComponent = 0xffffffff

// undefine emits an undefined value of that width.
func (d *decoder) undefine(dst reg, bits int) { d.compute(dst, bits, zeroExtend, 64, undefinedReg) }

func (d *decoder) undefined() {
	eachScalar(member{dataType: d.typ}, func(s member) { d.undefine(d.result().at(s.scalar), s.bits) })
}

// sameAsResult is operand i, which must have the result's type.
func (d *decoder) sameAsResult(i int) value {
	v := d.operand(i)
	d.fits(v.same(d.typ))
	return v
}

// eachComponent emits run for each scalar of v and of the result.
func (d *decoder) eachComponent(v value, u micro) {
	for i := range v.scalars {
		u.dst, u.src[0] = d.result().at(i), v.at(i)
		d.emit(u)
	}
}

func (d *decoder) copyObject() { d.move(d.result().reg, d.sameAsResult(0).reg, d.typ.scalars) }

func (d *decoder) freeze() { d.eachComponent(d.sameAsResult(0), micro{run: (*Machine).freeze}) }

func (d *decoder) bitcast() {
	d.arity(1)
	from, to := d.operand(0), d.result()
	for _, v := range []value{from, to} {
		d.fits(v.numeric() || v.kind == kindPointer)
	}
	d.fits(from.scalars*from.bits == to.scalars*to.bits)
	d.check(from.kind != kindPointer || to.kind != kindPointer || from.storage == to.storage, "it changes the storage class")
	d.regroup(row{to.reg, to.scalars, to.bits}, row{from.reg, from.scalars, from.bits})
}

// row is consecutive registers, seen as one string of bits with the first register lowest.
type row struct {
	reg     reg
	n, bits int
}

// regroup emits a copy of bits. Those that from lacks are zero.
func (d *decoder) regroup(to, from row) {
	if to.bits == from.bits {
		d.move(to.reg, from.reg, to.n)
		return
	}
	for i := range to.n {
		low, sum := i*to.bits, zeroReg
		last := min((low+to.bits-1)/from.bits, from.n-1)
		for j := low / from.bits; j <= last; j++ {
			dst := to.reg + reg(i)
			if j < last {
				dst = d.temporaries(1)
			}
			sum = d.compute(dst, to.bits, deposit, 64, sum, from.reg+reg(j), d.number(uint64(j*from.bits-low)))
		}
	}
}

// part follows the literal indexes from operand i on.
func (d *decoder) part(whole *dataType, i int) member {
	d.word(i)
	m := member{dataType: whole}
	for _, index := range d.in.operands[i:] {
		d.check(uint64(index) < uint64(m.len), "an index is out of bounds")
		m = m.inner(int(index))
	}
	return m
}

func (d *decoder) extract() {
	whole := d.operand(0)
	m := d.part(whole.dataType, 1)
	d.fits(m.same(d.typ))
	d.move(d.result().reg, whole.at(m.scalar), m.scalars)
}

func (d *decoder) insert() {
	object, whole := d.operand(0), d.sameAsResult(1)
	m := d.part(d.typ, 2)
	d.fits(m.same(object.dataType))
	for i := range whole.scalars {
		src := whole.at(i)
		if i >= m.scalar && i < m.scalar+m.scalars {
			src = object.at(i - m.scalar)
		}
		d.move(d.result().at(i), src, 1)
	}
}

func (d *decoder) construct() {
	n := 0
	for i := range d.in.operands {
		v := d.operand(i)
		d.fits(i < d.typ.len && n+v.scalars <= d.typ.scalars)
		d.fits(v.same(d.typ.member(i).dataType) || d.typ.kind == kindVector && v.component().same(d.typ.elem))
		d.move(d.result().at(n), v.reg, v.scalars)
		n += v.scalars
	}
	d.fits(n == d.typ.scalars)
}

func (d *decoder) shuffle() {
	a, b := d.operand(0), d.operand(1)
	for _, t := range []*dataType{d.typ, a.dataType, b.dataType} {
		d.fits(t.kind == kindVector && t.elem.same(d.typ.elem))
	}
	d.arity(2 + d.typ.len)
	for i, pick := range d.in.operands[2:] {
		switch dst := d.result().at(i); {
		case pick == undefinedComponent:
			d.undefine(dst, d.typ.bits)
		case pick < uint32(a.len):
			d.move(dst, a.at(int(pick)), 1)
		default:
			d.check(pick < uint32(a.len+b.len), "an index is out of bounds")
			d.move(dst, b.at(int(pick)-a.len), 1)
		}
	}
}

// extractDynamic is a chain of selects, in which the last component also stands for a bad index.
func (d *decoder) extractDynamic() {
	v, index := d.operand(0), d.operand(1)
	d.fits(v.kind == kindVector && v.elem.same(d.typ) && index.kind == kindInt)
	picked := v.at(v.len - 1)
	for i := range v.len - 1 {
		picked = d.temporary(v.bits, choose, v.bits, d.isAt(index, i), v.at(i), picked)
	}
	d.compute(d.result().reg, v.bits, inBounds, v.bits, picked, index.reg, d.number(uint64(v.len)))
}

func (d *decoder) insertDynamic() {
	v, object, index := d.sameAsResult(0), d.operand(1), d.operand(2)
	d.fits(v.kind == kindVector && v.elem.same(object.dataType) && index.kind == kindInt)
	for i := range v.len {
		picked := d.temporary(v.bits, choose, v.bits, d.isAt(index, i), object.reg, v.at(i))
		d.compute(d.result().at(i), v.bits, inBounds, v.bits, picked, index.reg, d.number(uint64(v.len)))
	}
}

func (d *decoder) isAt(index value, i int) reg {
	return d.temporary(1, equal, index.bits, index.reg, d.number(uint64(i)))
}
