package spirv

import "math"

var (
	oneFloat      = alike(kindFloat, 1)
	twoFloats     = alike(kindFloat, 2)
	threeFloats   = alike(kindFloat, 3)
	compareFloats = pair(kindFloat, kindBool)
	classify      = change(kindFloat, kindBool)
	floatToInt    = change(kindFloat, kindInt)
	intToFloat    = change(kindInt, kindFloat)
)

func convertFloat(d *decoder) {
	change(kindFloat, kindFloat)(d)
	d.check(d.operand(0).format != d.typ.format, "it does not change the format")
}

// floatAndInt is the shape of ldexp. llc gives a vector one scalar exponent.
func floatAndInt(d *decoder) {
	d.arity(2)
	n := d.operand(1)
	d.fits(d.typ.of(kindFloat) && n.of(kindInt) && (n.len == d.typ.len || n.len == 0))
	if n.bits != 32 {
		unsupported(d.in.name + " with an integer that has not 32 bits")
	}
	d.componentwise(d.result(), d.in.op, d.typ.bits, d.sameAsResult(0), n)
}

// alsoStores is the shape of n floats and a pointer, at which a second result goes.
func alsoStores(n int, k kind, second *scalarOp) func(*decoder) {
	return func(d *decoder) {
		d.arity(n + 1)
		p := d.operand(n)
		d.fits(d.typ.of(kindFloat) && p.kind == kindPointer && p.elem.of(k) && p.elem.len == d.typ.len)
		operands := []value{d.sameAsResult(0), d.sameAsResult(n - 1)}[:n]
		d.componentwise(d.result(), d.in.op, d.typ.bits, operands...)
		d.transfer(writes, p.reg, 1, d.applied(p.elem, second, operands...), 0)
	}
}

// applied is componentwise into a new value.
func (d *decoder) applied(t *dataType, op *scalarOp, operands ...value) value {
	v := d.allocate(t)
	d.componentwise(v, op, operands[0].bits, operands...)
	return v
}

func (v value) part(i int) value { return value{dataType: v.component(), reg: v.at(i)} }

// folded combines the components of v from the first to the last.
func (d *decoder) folded(op *scalarOp, v value) value {
	sum := v.part(0)
	for i := 1; i < v.len; i++ {
		sum = d.applied(v.elem, op, sum, v.part(i))
	}
	return sum
}

func scale(d *decoder) {
	d.arity(2)
	d.fits(d.typ.kind == kindVector && d.typ.of(kindFloat) && d.operand(1).same(d.typ.elem))
	d.componentwise(d.result(), d.in.op, d.typ.bits, d.sameAsResult(0), d.operand(1))
}

// vectors are n operands of one type, whose components have the result's type.
func (d *decoder) vectors(n int) (first, last value) {
	d.arity(n)
	first, last = d.operand(0), d.operand(n-1)
	d.fits(d.typ.kind == kindFloat && first.same(last.dataType) && first.component().same(d.typ))
	return first, last
}

func dot(d *decoder) {
	a, b := d.vectors(2)
	d.move(d.result().reg, d.folded(floatAdd, d.applied(a.dataType, floatMultiply, a, b)).reg, 1)
}

var (
	hypotenuse = ofTwo(math.Hypot)
	largest    = ofTwo(func(a, b float64) float64 { return max(math.Abs(a), math.Abs(b)) })
	// scaled divides by a size, but leaves zeros as they are and takes an infinity to 1.
	scaled = ofTwo(func(a, size float64) float64 {
		switch {
		case size == 0:
			return a
		case math.IsInf(a, 0) && math.IsInf(size, 0):
			return math.Copysign(1, a)
		}
		return a / math.Abs(size)
	})
)

func (d *decoder) lengthOf(v value) value {
	return d.folded(hypotenuse, d.applied(v.dataType, largest, v))
}

func length(d *decoder) {
	v, _ := d.vectors(1)
	d.move(d.result().reg, d.lengthOf(v).reg, 1)
}

func distance(d *decoder) {
	a, b := d.vectors(2)
	d.move(d.result().reg, d.lengthOf(d.applied(a.dataType, floatSubtract, a, b)).reg, 1)
}

// normalize scales twice, so that no length overflows.
func normalize(d *decoder) {
	d.arity(1)
	d.fits(d.typ.of(kindFloat))
	v := d.sameAsResult(0)
	v = d.applied(d.typ, scaled, v, d.folded(largest, v))
	d.componentwise(d.result(), scaled, v.bits, v, d.lengthOf(v))
}

func cross(d *decoder) {
	d.arity(2)
	d.fits(d.typ.of(kindFloat) && (d.typ.len == 3 || d.typ.len == 4))
	a, b := d.sameAsResult(0), d.sameAsResult(1)
	product := func(i, j int) value { return d.applied(a.elem, floatMultiply, a.part(i%3), b.part(j%3)) }
	for i := range 3 {
		d.componentwise(d.result().part(i), floatSubtract, a.bits, product(i+1, i+2), product(i+2, i+1))
	}
	d.move(d.result().at(3), zeroReg, a.len-3)
}
