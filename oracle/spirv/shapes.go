package spirv

// The shapes of arithmetic: each checks the types of an instruction, and applies its row's
// operation to every component.

// componentwise emits op for each component of dst. A scalar operand serves them all.
func (d *decoder) componentwise(dst value, op *scalarOp, bits int, operands ...value) {
	u := micro{run: (*Machine).compute, op: op, bits: uint8(bits), dstBits: uint8(dst.bits), float: d.floatRule(dst, op, operands)}
	if op.signedWrap != nil {
		promise := d.module.decorations[d.in.id]
		u.wrap = wrapRule{promise.noSignedWrap, promise.noUnsignedWrap && op.unsignedWrap != nil}
	}
	for i := range dst.scalars {
		u.dst = dst.at(i)
		for j, v := range operands {
			u.src[j] = v.at(i % v.scalars)
		}
		d.emit(u)
	}
}

// alike is the shape of n operands that have the result's type.
func alike(k kind, n int) func(*decoder) {
	return func(d *decoder) {
		d.arity(n)
		d.fits(d.typ.of(k))
		var operands [3]value
		for i := range n {
			operands[i] = d.sameAsResult(i)
		}
		d.componentwise(d.result(), d.in.op, d.typ.bits, operands[:n]...)
	}
}

var (
	oneInt    = alike(kindInt, 1)
	twoInts   = alike(kindInt, 2)
	threeInts = alike(kindInt, 3)
	oneBool   = alike(kindBool, 1)
	twoBools  = alike(kindBool, 2)
)

// parallel is operand i, which must have as many components as the result, of that kind.
func (d *decoder) parallel(i int, k kind) value {
	v := d.operand(i)
	d.fits(v.of(k) && v.len == d.typ.len)
	return v
}

func shift(d *decoder) {
	d.arity(2)
	d.fits(d.typ.of(kindInt))
	d.componentwise(d.result(), d.in.op, d.typ.bits, d.sameAsResult(0), d.parallel(1, kindInt))
}

// pair is the shape of two operands of one type, and a result of another.
func pair(from, to kind) func(*decoder) {
	return func(d *decoder) {
		d.arity(2)
		a, b := d.parallel(0, from), d.parallel(1, from)
		d.fits(d.typ.of(to) && a.same(b.dataType) && (to == kindBool || d.typ.bits == 2*a.bits))
		d.componentwise(d.result(), d.in.op, a.bits, a, b)
	}
}

var (
	compare         = pair(kindInt, kindBool)
	comparePointers = pair(kindPointer, kindBool)
	upsample        = pair(kindInt, kindInt)
)

// change is the shape of one operand whose width need not be the result's.
func change(from, to kind) func(*decoder) {
	return func(d *decoder) {
		d.arity(1)
		d.fits(d.typ.of(to))
		v := d.parallel(0, from)
		d.componentwise(d.result(), d.in.op, v.bits, v)
	}
}

var anyWidth = change(kindInt, kindInt)

func convert(d *decoder) {
	if d.module.decorations[d.in.id].saturated {
		d.arity(1)
		d.fits(d.typ.of(kindInt))
		d.componentwise(d.result(), saturation(d.in.op == signExtend, d.in.op == signExtend), d.operand(0).bits, d.parallel(0, kindInt))
		return
	}
	anyWidth(d)
	d.check(d.operand(0).bits != d.typ.bits, "it does not change the width")
}

func selection(d *decoder) {
	d.arity(3)
	c, a, b := d.operand(0), d.sameAsResult(1), d.sameAsResult(2)
	d.fits(c.kind == kindBool || c.of(kindBool) && d.typ.kind == kindVector && c.len == d.typ.len)
	eachScalar(member{dataType: d.typ}, func(s member) {
		i := s.scalar
		d.compute(d.result().at(i), s.bits, choose, s.bits, c.at(i%c.scalars), a.at(i), b.at(i))
	})
}

// extended is the shape of a result in two members: that of low, and that of the row's operation.
func extended(low *scalarOp) func(*decoder) {
	return func(d *decoder) {
		d.arity(2)
		a, b := d.operand(0), d.operand(1)
		d.fits(d.typ.kind == kindStruct && d.typ.len == 2 && a.of(kindInt) && a.same(b.dataType))
		for i, op := range []*scalarOp{low, d.in.op} {
			m := d.typ.member(i)
			d.fits(m.same(a.dataType))
			d.componentwise(value{dataType: m.dataType, reg: d.result().at(m.scalar)}, op, a.bits, a, b)
		}
	}
}

// fold is the shape of OpAny and OpAll.
func fold(d *decoder) {
	v := d.operand(0)
	d.fits(d.typ.kind == kindBool && v.kind == kindVector && v.of(kindBool))
	sum := v.reg
	for i := 1; i < v.len; i++ {
		sum = d.temporary(1, d.in.op, 1, sum, v.at(i))
	}
	d.move(d.result().reg, sum, 1)
}
