package spirv

// atomics run in the order of the lanes. Their scopes and semantics change nothing here.
var atomics = []opcode{
	{name: "OpAtomicLoad", code: 227, lower: (*decoder).atomicLoad},
	{name: "OpAtomicStore", code: 228, lower: (*decoder).atomicStore, form: acts},
	{name: "OpAtomicExchange", code: 229, lower: (*decoder).atomicExchange},
	{name: "OpAtomicCompareExchange", code: 230, lower: (*decoder).compareExchange},
	{name: "OpAtomicCompareExchangeWeak", code: 231, lower: (*decoder).compareExchange},
	{name: "OpAtomicIIncrement", code: 232, lower: (*decoder).atomicStep, op: add},
	{name: "OpAtomicIDecrement", code: 233, lower: (*decoder).atomicStep, op: subtract},
	{name: "OpAtomicIAdd", code: 234, lower: atomicInt, op: add},
	{name: "OpAtomicISub", code: 235, lower: atomicInt, op: subtract},
	{name: "OpAtomicSMin", code: 236, lower: atomicInt, op: signedMin},
	{name: "OpAtomicUMin", code: 237, lower: atomicInt, op: unsignedMin},
	{name: "OpAtomicSMax", code: 238, lower: atomicInt, op: signedMax},
	{name: "OpAtomicUMax", code: 239, lower: atomicInt, op: unsignedMax},
	{name: "OpAtomicAnd", code: 240, lower: atomicInt, op: and},
	{name: "OpAtomicOr", code: 241, lower: atomicInt, op: or},
	{name: "OpAtomicXor", code: 242, lower: atomicInt, op: xor},
}

// atomically emits the load or store of a scalar, which must be aligned to its size.
func (d *decoder) atomically(way access, v value) {
	p := d.pointer()
	d.fits(p.elem.same(v.dataType) && v.len == 0 && v.kind != kindBool)
	d.known(1)
	d.known(2)
	d.transfer(way, p.reg, uint32(v.size), v, 0)
}

func (d *decoder) atomicLoad() {
	d.arity(3)
	d.atomically(reads, d.result())
}

func (d *decoder) atomicStore() {
	d.arity(4)
	d.in.shown = d.operand(3)
	d.atomically(writes, d.in.shown)
}

// update emits a read, a modification and a write that no other lane comes between.
func (d *decoder) update(operands int, modify func(old value) value) {
	d.arity(operands)
	d.emit(micro{run: (*Machine).serially, steps: d.apart(func() {
		d.atomically(reads, d.result())
		d.atomically(writes, modify(d.result()))
	})})
}

func atomicOn(k kind) func(*decoder) {
	return func(d *decoder) {
		if d.typ.len > 0 { // an extension has these
			unsupported("an atomic on a vector")
		}
		d.fits(d.typ.kind == k)
		d.update(4, func(old value) value { return d.applied(d.typ, d.in.op, old, d.sameAsResult(3)) })
	}
}

var atomicInt = atomicOn(kindInt)

func (d *decoder) atomicStep() {
	d.fits(d.typ.kind == kindInt)
	d.update(3, func(old value) value { return d.applied(d.typ, d.in.op, old, value{dataType: d.typ, reg: d.number(1)}) })
}

func (d *decoder) atomicExchange() {
	d.update(4, func(value) value { return d.sameAsResult(3) })
}

func (d *decoder) compareExchange() {
	d.update(6, func(old value) value {
		d.known(3)
		same := d.temporary(1, equal, old.bits, old.reg, d.sameAsResult(5).reg)
		return value{dataType: d.typ, reg: d.temporary(old.bits, choose, old.bits, same, d.sameAsResult(4).reg, old.reg)}
	})
}
