package spirv

import "github.com/wavefuzz/wavefuzz/ir"

// variable is memory that the module declares. Its storage class says who shares it: a work-item
// has its own Function variables, a work-group its own Workgroup ones, and the grid all others.
type variable struct {
	storage uint32
	size    int
	initial ir.Memory // of a global
}

// reserve makes room for what a pointer type points at, and gives its address.
func (d *decoder) reserve(pointer *dataType) uint64 {
	used, limit := &d.sharedBytes, maxSharedBytes
	if pointer.storage == storageFunction {
		used, limit = &d.privateBytes, maxPrivateBytes
	}
	if *used += pointer.elem.size; *used > limit {
		unsupported("variables that are too large")
	}
	d.variables = append(d.variables, variable{storage: pointer.storage, size: pointer.elem.size})
	return uint64(len(d.variables)) << regionBits(pointer.bits)
}

// addressOf lays out a global, once. Without an initializer OpenCL zeroes it, unless it is a work-group's.
func (d *decoder) addressOf(pointer *dataType, w words) uint64 {
	id := w[2]
	if address, ok := d.addresses[id]; ok {
		return address
	}
	d.check(pointer.kind == kindPointer && pointer.storage == w[3] && pointer.storage != storageFunction, "a global does not fit its type")
	if pointer.storage == storageInput || d.module.decorations[id].imported {
		unsupported("a global that the module does not define")
	}
	d.addresses[id] = d.reserve(pointer)
	whole := member{dataType: pointer.elem}
	initial := ir.Memory{Bytes: make([]byte, whole.size)}
	set := func(s member, bits, undefined uint64) {
		setBits(initial.Bytes, s.bit, bits)
		if undefined != 0 {
			if initial.Undefined == nil {
				initial.Undefined = make([]byte, whole.size)
			}
			setBits(initial.Undefined, s.bit, undefined)
		}
	}
	index := len(d.variables) - 1
	if len(w) > 4 {
		d.evaluate(whole, w[4], set)
	} else if pointer.storage == storageWorkgroup {
		leaveUndefined(whole, set)
	}
	d.variables[index].initial = initial
	return d.addresses[id]
}

// setter takes one scalar of a constant.
type setter func(s member, bits, undefined uint64)

func leaveUndefined(m member, set setter) {
	eachScalar(m, func(s member) { set(s, garbage&ones(s.bits), ones(s.bits)) })
}

// evaluate hands each scalar of a constant to set, as a part of m.
func (d *decoder) evaluate(m member, id uint32, set setter) {
	w := d.global(id)
	d.check(d.usable(w[1]).same(m.dataType), "a constant has a part of the wrong type")
	if d.depth++; d.depth > 2*maxCallDepth {
		unsupported("constants that nest too deeply")
	}
	const misfit = "a constant does not fit its type"
	switch code := w.code(); code {
	case opConstant:
		d.check(m.len == 0 && m.numeric() && len(w) == 3+literalWords(m.bits), misfit)
		set(m, literal(w[3:])&ones(m.bits), 0)
	case opConstantTrue, opConstantFalse:
		d.check(m.kind == kindBool, misfit)
		set(m, bit(code == opConstantTrue), 0)
	case opConstantNull:
		eachScalar(m, func(s member) { set(s, 0, 0) })
	case opUndef, opPoison:
		leaveUndefined(m, set)
	case opConstantComposite, opSpecConstantComposite:
		d.check(m.len > 0 && len(w) == 3+m.len, misfit)
		for i, part := range w[3:] {
			d.evaluate(m.inner(i), part, set)
		}
	case opVariable:
		set(m, d.addressOf(m.dataType, w), 0)
	case opSpecConstantOp:
		d.check(m.len == 0 && m.bits > 0, misfit)
		set(m, d.addressExpression(w[3], w[4:])&ones(m.bits), 0)
	}
	d.depth--
}

// addressExpression evaluates the casts and access chains that llc writes in initializers.
func (d *decoder) addressExpression(code uint32, operands words) (address uint64) {
	scalar := func(i int) (t *dataType, value uint64) {
		d.check(i < len(operands), "a constant lacks operands")
		if t = d.usable(d.global(operands[i])[1]); t.kind != kindInt && t.kind != kindPointer {
			unsupported("OpSpecConstantOp on other than addresses")
		}
		d.evaluate(member{dataType: t}, operands[i], func(_ member, bits, _ uint64) { value = bits })
		return t, value
	}
	switch name := opcodeName(code); name {
	case "OpBitcast", "OpPtrCastToGeneric", "OpGenericCastToPtr", "OpConvertPtrToU", "OpConvertUToPtr":
		_, address = scalar(0)
	case "OpPtrAccessChain", "OpInBoundsPtrAccessChain":
		var t *dataType
		t, address = scalar(0)
		d.fits(t.kind == kindPointer)
		for i := 1; i < len(operands); i++ {
			index, n := scalar(i)
			n = uint64(int64(n<<(64-index.bits)) >> (64 - index.bits))
			if t.kind == kindStruct {
				d.check(n < uint64(t.len), "an index is out of bounds")
				address, t = address+uint64(t.members[n].offset()), t.members[n].dataType
				continue
			}
			d.check(t.len > 0 || i == 1, "it has too many indexes")
			address, t = address+n*uint64(t.elem.size), t.elem
		}
	default:
		unsupported("OpSpecConstantOp with " + name)
	}
	return address
}
