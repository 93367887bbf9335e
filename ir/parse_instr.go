package ir

import (
	"slices"
	"strings"
)

var opsByName = func() map[string]Op {
	byName := map[string]Op{"addrspacecast": Bitcast}
	for op := Add; op < NumOps; op++ {
		byName[op.Info().Name] = op
	}
	return byName
}()

// statement reads one instruction, and reports whether it ends the block.
func (p *parser) statement() (ended bool) {
	if strings.HasPrefix(p.peek(), "#dbg_") {
		p.next()
		p.skipGroup()
		return false
	}
	name := ""
	if p.token(1).text == "=" {
		name = p.next()
		p.next()
	}
	v := p.instruction()
	p.trailer(v)
	if v == nil {
		return false
	}
	if v.Type != Void {
		p.values[p.numbered(name)] = v
	}
	return v.Op.Is(Terminator)
}

// trailer reads the alignment, address space and metadata that follow an instruction.
func (p *parser) trailer(v *Value) {
	for p.accept(",") {
		switch word := p.peek(); {
		case v != nil && p.accept("align"):
			if align := p.number(); v.Op == Load || v.Op == Store {
				v.N = align
			} else if align > AllocaAlign {
				p.lacks("an over-aligned alloca")
			}
		case v != nil && v.Op == Alloca && word == "addrspace":
			v.Type = Ptr(p.addressSpace())
		case v != nil && p.accept("!range"):
			p.assumeWithin(v, p.rangeNode(v.Type))
		case strings.HasPrefix(word, "!"):
			p.next()
			if p.next(); p.peek() == "{" || p.peek() == "(" {
				p.skipGroup()
			}
		default:
			p.lacks("an alloca of several elements, or syntax " + word)
		}
	}
}

func (p *parser) rangeNode(t Type) (ranges []bounds) {
	outer := p.cursor
	if !p.accept("!") {
		p.cursor = p.node(p.next())
	}
	p.expect("{")
	for !p.accept("}") {
		low := p.element(t)
		p.expect(",")
		ranges = append(ranges, bounds{low, p.element(t)})
		p.accept(",")
	}
	p.cursor = outer
	return ranges
}

func (p *parser) flags() (flags Flags) {
	for {
		if i := slices.Index(flagNames, p.peek()); i >= 0 {
			flags |= 1 << i
		} else if p.peek() != "nusw" {
			return flags
		}
		p.next()
	}
}

// operands reads n values with their types.
func (p *parser) operands(n int) []*Value {
	args := make([]*Value, n)
	for i := range args {
		if i > 0 {
			p.expect(",")
		}
		args[i] = p.typed()
	}
	return args
}

func (p *parser) pair() (x, y *Value) {
	x = p.typed()
	p.expect(",")
	return x, p.value(x.Type)
}

func (p *parser) label() *Block {
	p.accept(",")
	p.expect("label")
	return p.block(p.next())
}

// instruction returns the value that the instruction defines, or nil if we leave it out.
func (p *parser) instruction() *Value {
	word := p.next()
	if word == "call" || (word == "tail" || word == "notail") && p.accept("call") {
		return p.call()
	}
	op, known := opsByName[word]
	if !known || op.IsCall() {
		p.lacks(word)
	}
	if p.accept("atomic") {
		p.lacks("an atomic " + word)
	}
	flags := p.flags()
	if op == GEP {
		return p.address(flags)
	}
	v := p.plainInstruction(op)
	v.Flags = flags
	return v
}

func (p *parser) plainInstruction(op Op) *Value {
	b := p.b
	switch op.Info().Form {
	case FormBinary:
		x, y := p.pair()
		return b.Op(op, x, y)
	case FormCast:
		x := p.typed()
		p.expect("to")
		t := p.typ()
		if t.IsPtr() && !slices.Contains([]int{Flat, Global, Constant, Private}, t.Space) {
			p.lacks("a cast to " + t.String())
		}
		return b.Typed(op, t, x)
	}
	switch op {
	case ICmp:
		pred := slices.Index(predNames, p.next())
		x, y := p.pair()
		if pred < 0 {
			p.lacks("an unknown predicate")
		}
		return b.ICmp(Pred(pred), x, y)
	case Freeze:
		return b.Op(op, p.typed())
	case ExtractElement:
		return b.Op(op, p.operands(2)...)
	case Select, InsertElement:
		return b.Op(op, p.operands(3)...)
	case Shuffle:
		args := p.operands(2)
		p.expect(",")
		return b.Shuffle(args[0], args[1], p.shuffleMask())
	case ExtractValue:
		pair := p.typed()
		p.expect(",")
		return b.Field(pair, p.number())
	case Alloca:
		if !p.inEntry {
			p.lacks("an alloca outside the entry block")
		}
		if b.Block != b.Func.Blocks[0] { // a call has ended it
			b = p.atStart()
		}
		return p.alloca(b, Ptr(Flat), p.layout().size)
	case Load:
		t := p.typ()
		p.expect(",")
		return b.Load(t, p.typed(), t.Align())
	case Store:
		args := p.operands(2)
		return b.Store(args[0], args[1], args[0].Type.Align())
	case Phi:
		return p.phi()
	}
	return p.terminator(op)
}

func (p *parser) alloca(b *Builder, t Type, size int) *Value {
	if p.privateBytes += size; p.privateBytes > MaxAllocaBytes {
		p.lacks("over 64 KiB of private variables")
	}
	return b.Emit(&Value{Op: Alloca, Type: t, N: size})
}

// atStart is a builder for what must come before all else.
func (p *parser) atStart() *Builder {
	b := &Builder{Func: p.b.Func, Block: p.b.Func.Blocks[0]}
	if len(b.Block.Values) > 0 {
		b.Before = b.Block.Values[0]
	}
	return b
}

func (p *parser) shuffleMask() []int {
	t := p.typ()
	if !t.IsVec() {
		p.lacks("a shuffle mask of type " + t.String())
	}
	var elems []*Value
	if p.accept("<") {
		elems = p.elements(t)
	} else {
		elems = slices.Repeat([]*Value{p.value(t)}, t.Len)
	}
	mask := make([]int, t.Len)
	for i, e := range elems {
		if mask[i] = -1; e.Op == Const {
			mask[i] = int(uint32(e.Words[0].Lo))
		}
	}
	return mask
}

func (p *parser) phi() *Value {
	v := p.b.Phi(p.typ())
	for more := p.accept("["); more; more = p.accept(",", "[") {
		x := p.value(v.Type)
		p.expect(",")
		v.AddEdge(x, p.block(p.next()))
		p.expect("]")
	}
	return v
}

func (p *parser) terminator(op Op) *Value {
	b := p.b
	switch {
	case op == Unreachable:
		b.Op(op)
	case op == Ret && p.accept("void"):
		p.ret()
	case op == Ret:
		x := p.typed()
		p.assumeWithin(x, p.returned)
		p.ret(x)
	case op == Switch:
		v := b.Switch(p.typed(), p.label())
		for p.expect("["); !p.accept("]"); {
			v.AddEdge(p.typed(), p.label())
		}
	case p.peek() == "label":
		b.Br(p.label())
	default:
		b.CondBr(p.typed(), p.label(), p.label())
	}
	return b.Block.Terminator()
}

// address turns a getelementptr into a chain with one index each.
func (p *parser) address(flags Flags) *Value {
	l := &layout{elem: p.layout()}
	p.expect(",")
	ptr := p.typed()
	for first := true; p.peek() == "," && !strings.HasPrefix(p.token(1).text, "!"); first = false {
		p.next()
		index, stride := p.typed(), 1
		switch {
		case l.elem != nil:
			l, stride = l.elem, l.elem.size
		case index.Op == Const && index.Words[0].Lo < uint64(len(l.fields)):
			field := index.Words[0].Lo
			l, index = l.fields[field], ConstOf(I32, int64(l.offsets[field]))
		default:
			p.lacks("a getelementptr into a scalar")
		}
		if stride > 0 && (first || !Same(index, ConstOf(index.Type, 0))) {
			ptr = p.b.GEP(ptr, index, stride)
			ptr.Flags = flags
		}
	}
	return ptr
}
