package spirv

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// refusal unwinds the decoder, up to Module.Program.
type refusal struct{ *ir.HaltError }

func refuse(err *ir.HaltError) {
	own := *err // a type's error belongs to the module
	panic(refusal{&own})
}

func unsupported(what string) { refuse(ir.Unsupported.Because(what)) }

// linker holds what the functions of a program share while they are decoded.
type linker struct {
	*Program
	numbers      map[uint64]reg
	depth        int
	microCount   int
	privateBytes int
	sharedBytes  int
	addresses    map[uint32]uint64 // of the globals
}

// decoder decodes one function.
type decoder struct {
	*linker
	fn     *function
	labels map[uint32]int
	in     *inst     // the instruction in hand
	typ    *dataType // its result type
	phis   []phi
	uses   []use // across blocks
}

// use says that one block reads what another defines.
type use struct{ def, user int }

// function decodes a function, once, and returns its index.
func (l *linker) function(id uint32) int {
	if i := slices.IndexFunc(l.functions, func(f *function) bool { return f.id == id }); i >= 0 {
		if !l.functions[i].ready {
			unsupported("recursion")
		}
		return i
	}
	insts := l.module.functions[id]
	switch {
	case insts == nil:
		refuse(ir.Malformed.Because("an id is not a function").At(fmt.Sprintf("%%%d", id)))
	case !hasBody(insts):
		unsupported("a call to the imported function " + l.module.nameOf[id])
	case l.depth == maxCallDepth:
		unsupported("calls that nest too deeply")
	}
	f := &function{id: id, insts: make([]inst, 0, len(insts)), micros: make([]micro, 0, len(insts)*3/2)}
	index := len(l.functions)
	l.functions = append(l.functions, f)
	l.depth++
	(&decoder{linker: l, fn: f, labels: map[uint32]int{}}).body(insts)
	l.depth--
	f.ready = true
	return index
}

func (d *decoder) body(insts []words) {
	f := d.fn
	f.result = d.allocate(d.usable(insts[0][1]))
	for _, w := range insts {
		if w.code() == opLabel && len(w) > 1 {
			d.labels[w[1]] = len(d.labels)
		}
	}
	if len(d.labels) > maxBlocks {
		unsupported("a function with too many blocks")
	}
	f.blocks = make([]block, 0, len(d.labels))
	open := false
	for _, w := range insts[1:] {
		switch op := d.lookUp(w); {
		case op == nil:
		case op.code == opLabel && !open && len(w) > 1 && d.labels[w[1]] == len(f.blocks):
			f.blocks, open = append(f.blocks, block{label: w[1], from: len(f.insts)}), true
		case op.code == opFunctionParameter && len(f.blocks) == 0:
			d.instruction(op, w)
		case !open || op.code == opLabel || op.code == opFunctionParameter:
			refuse(ir.Malformed.Because(op.name + " is out of place"))
		default:
			d.instruction(op, w)
			d.block().to, open = len(f.insts), op.form != terminator
		}
	}
	if open {
		refuse(ir.Malformed.Because("a block has no terminator"))
	}
	d.connect()
}

// lookUp finds an instruction's row. It gives nil for an instruction that means nothing at run time.
func (d *decoder) lookUp(w words) *opcode {
	code := w.code()
	switch code {
	case opNop, opLine, opNoLine, opLoopMerge, opSelectionMerge:
		return nil
	case opExtInst:
		if len(w) < 5 {
			refuse(tooShort(w))
		}
		switch set, ok := d.module.sets[w[3]]; {
		case !ok:
			refuse(ir.Malformed.Because("OpExtInst names no instruction set"))
		case strings.HasPrefix(set, "NonSemantic.") || set == "OpenCL.DebugInfo.100":
			return nil
		case set != "OpenCL.std":
			unsupported("the instruction set " + set)
		}
		code = openCL + min(w[4], 0xffff)
	}
	op := opcodes[code]
	if op == nil {
		unsupported(opcodeName(code))
	}
	return op
}

func (d *decoder) instruction(op *opcode, w words) {
	f := d.fn
	f.insts = append(f.insts, inst{opcode: op, operands: w[1:], from: len(f.micros)})
	d.in, d.typ = &f.insts[len(f.insts)-1], nil
	if op.form == yields {
		d.typ, d.in.id = d.usable(d.word(0)), d.word(1)
		d.in.operands, d.in.shown = w[3:], d.allocate(d.typ)
		if op.code >= openCL {
			d.in.operands = w[5:]
		}
	}
	op.lower(d)
	d.in.to = len(f.micros)
	if op.form == yields {
		v := d.in.shown
		v.def, v.function, v.block = op, f, max(len(f.blocks)-1, 0)
		known := len(d.values)
		d.values[d.in.id] = v
		d.check(len(d.values) > known && d.in.id != 0, "its id is taken")
	}
}

func (d *decoder) block() *block { return &d.fn.blocks[len(d.fn.blocks)-1] }

// check refuses the instruction in hand, unless it keeps a rule.
func (d *decoder) check(ok bool, otherwise string) {
	if !ok {
		d.malformed(otherwise)
	}
}

func (d *decoder) malformed(why string) {
	var types []string
	for i, id := range d.in.operands {
		if v, ok := d.values[id]; ok && d.in.isID(i) {
			types = append(types, v.name)
		}
	}
	detail := "operands: " + strings.Join(types, ", ")
	if d.typ != nil {
		detail += "; result: " + d.typ.name
	}
	refuse(ir.Malformed.Because(d.in.name + ": " + why).At(detail))
}

// fits is check for the rules on types.
func (d *decoder) fits(ok bool) { d.check(ok, "the types do not fit") }

// arity checks the number of operand words.
func (d *decoder) arity(n int) { d.check(len(d.in.operands) == n, "wrong number of operands") }

func (d *decoder) word(i int) uint32 {
	d.check(i < len(d.in.operands), "wrong number of operands")
	return d.in.operands[i]
}

func (d *decoder) usable(typeID uint32) *dataType {
	t := d.module.typeOf(typeID)
	if t.err != nil {
		refuse(t.err)
	}
	return t
}

// result is where the instruction in hand leaves its value.
func (d *decoder) result() value { return d.in.shown }

func (d *decoder) operand(i int) value { return d.valueIn(len(d.fn.blocks)-1, d.word(i)) }

// valueIn resolves an id that a block reads.
func (d *decoder) valueIn(block int, id uint32) value {
	v, ok := d.values[id]
	switch {
	case !ok:
		v = d.allocate(d.usable(d.global(id)[1]))
		d.evaluate(member{dataType: v.dataType}, id, func(s member, bits, undefined uint64) {
			d.constants = append(d.constants, constant{v.at(s.scalar), bits, undefined})
		})
		d.values[id] = v
	case v.def != nil:
		d.check(v.function == d.fn, "an operand belongs to another function")
		if v.block != block {
			d.uses = append(d.uses, use{v.block, block})
		}
	}
	return v
}

func (d *decoder) global(id uint32) words {
	w := d.module.globals[id]
	d.check(w != nil, "an operand is not defined before it")
	return w
}

// eachScalar visits the scalars in m, with their places in the whole.
func eachScalar(m member, visit func(member)) {
	if m.len == 0 && m.kind != kindVoid {
		visit(m)
	}
	for i := range m.len {
		eachScalar(m.inner(i), visit)
	}
}

// inner is member i of m, with its place in the whole.
func (m member) inner(i int) member {
	part := m.member(i)
	return member{part.dataType, m.scalar + part.scalar, m.bit + part.bit}
}

// known is the value of operand i, which must be an integer constant.
func (d *decoder) known(i int) uint64 {
	v, w := d.operand(i), d.module.globals[d.word(i)]
	d.check(v.kind == kindInt && v.def == nil && (w.code() == opConstant || w.code() == opConstantNull),
		"an operand is not an integer constant")
	if w.code() == opConstantNull {
		return 0
	}
	return literal(w[3:]) & ones(v.bits)
}

func (l *linker) allocate(t *dataType) value {
	if t.scalars > maxScalars {
		unsupported("a value with too many parts")
	}
	return value{dataType: t, reg: l.temporaries(t.scalars)}
}

func (l *linker) temporaries(n int) reg {
	if l.registers += n; l.registers > maxRegisters {
		unsupported("a function with too many values")
	}
	return reg(l.registers - n)
}

// number is a register that holds x.
func (l *linker) number(x uint64) reg {
	r, ok := l.numbers[x]
	if !ok {
		r = l.temporaries(1)
		l.numbers[x], l.constants = r, append(l.constants, constant{reg: r, bits: x})
	}
	return r
}

func (d *decoder) emit(u micro) { d.emitTo(&d.fn.micros, u) }

func (l *linker) emitTo(list *[]micro, u micro) {
	if l.microCount++; l.microCount > maxMicros {
		unsupported("a function with too many operations")
	}
	*list = append(*list, u)
}

// compute emits dst = op(src...), on operands of one width and with a result of another.
func (d *decoder) compute(dst reg, dstBits int, op *scalarOp, bits int, src ...reg) reg {
	u := micro{run: (*Machine).compute, op: op, dst: dst, bits: uint8(bits), dstBits: uint8(dstBits)}
	copy(u.src[:], src)
	d.emit(u)
	return dst
}

// temporary is compute into a new register.
func (d *decoder) temporary(dstBits int, op *scalarOp, bits int, src ...reg) reg {
	return d.compute(d.temporaries(1), dstBits, op, bits, src...)
}

func moveOf(dst, src reg) micro { return micro{run: (*Machine).move, dst: dst, src: [3]reg{src}} }

// move emits a copy of n registers.
func (d *decoder) move(dst, src reg, n int) {
	for i := range reg(n) {
		d.emit(moveOf(dst+i, src+i))
	}
}
