package ir

import (
	"slices"
	"strconv"
	"strings"
)

var opsByName = func() map[string]Op {
	byName := map[string]Op{"addrspacecast": Bitcast}
	for op := Add; op < NumOps; op++ {
		byName[op.Info().Name] = op
		if op.Info().Builtin != "" {
			byName[op.Info().Builtin] = op
		}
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

const maxAlign = 4 << 10

// trailer reads the alignment, address space and metadata that follow an instruction.
func (p *parser) trailer(v *Value) {
	for p.accept(",") {
		switch word := p.peek(); {
		case v != nil && p.accept("align"):
			if v.Align = p.number(); v.Op <= DynAlloca && v.Align > maxAlign {
				p.lacks("an alloca aligned to over 4 KiB")
			}
		case v != nil && (v.Op == Alloca || v.Op == DynAlloca) && word == "addrspace":
			v.Type = p.pointerType()
		case v != nil && p.accept("!range"):
			p.assumeWithin(v, p.rangeNode())
		case v != nil && v.Op == Fence && p.accept("!mmra"):
			p.metadata(func() { v.Flags |= p.fencedSpace() })
		case strings.HasPrefix(word, "!"):
			if v != nil && word == "!fpmath" { // it allows an error of some ulps
				v.Flags |= ApproxFunc & v.AllowedFlags()
			}
			if v != nil && word == "!amdgpu.no.fine.grained.memory" {
				v.Flags |= CoarseGrained & v.AllowedFlags()
			}
			p.next()
			if p.next(); p.peek() == "{" || p.peek() == "(" {
				p.skipGroup()
			}
		default:
			p.lacks("syntax " + word)
		}
	}
}

// metadata reads a node that is spelled out or named.
func (p *parser) metadata(read func()) {
	if p.accept("!") {
		read()
	} else {
		p.within(p.node(p.next()), read)
	}
}

func (p *parser) rangeNode() (ranges []bounds) {
	p.metadata(func() {
		for p.expect("{"); !p.accept("}"); p.accept(",") {
			pair := p.operands(2)
			ranges = append(ranges, bounds{pair[0], pair[1]})
		}
	})
	return ranges
}

// fencedSpace reads the tag with which OpenCL's barriers and fences name one address space.
func (p *parser) fencedSpace() Flags {
	var text string
	for p.expect("{"); !p.accept("}"); {
		text += p.next()
	}
	_, space, _ := strings.Cut(text, "-as,!")
	if fencedSpaces[space] == 0 {
		p.lacks("a fence with other !mmra than one address space")
	}
	return fencedSpaces[space]
}

func (p *parser) flags() (flags Flags) {
	for ; ; p.next() {
		switch i := slices.Index(flagNames, p.peek()); {
		case i >= 0:
			flags |= 1 << i
		case p.peek() == "fast":
			flags |= FastMath
		case p.peek() != "nusw":
			return flags
		}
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
	if word == "call" || word == "notail" && p.accept("call") {
		return p.call(0)
	}
	if strings.HasSuffix(word, "tail") && p.accept("call") {
		return p.call(Tail)
	}
	op, known := opsByName[word]
	if !known || op.IsIntrinsic() {
		p.lacks(word)
	}
	if p.peek() == "weak" {
		p.lacks("a weak cmpxchg")
	}
	atomic := p.accept("atomic") || op == AtomicRMW || op == CmpXchg || op == Fence
	flags := p.flags()
	if op == GEP {
		return p.address(flags)
	}
	v := p.plainInstruction(op)
	if v.Flags |= flags; atomic {
		p.ordering(v)
	}
	return v
}

func (p *parser) plainInstruction(op Op) *Value {
	b := p.b
	switch op.Info().Form {
	case FormBinary:
		x, y := p.pair()
		return b.Op(op, x, y)
	case FormCast:
		castsSpace := slices.ContainsFunc(p.tokens[max(p.at-2, 0):p.at], func(t token) bool { return t.text == "addrspacecast" })
		x := p.typed()
		if castsSpace && x.Type.IsVec() { // which would pass for a cast of integers
			p.lacks("a vector of pointers")
		}
		p.expect("to")
		return b.Typed(op, p.typ(), x)
	}
	switch op {
	case ICmp:
		pred := p.among(predNames)
		x, y := p.pair()
		return b.ICmp(Pred(pred), x, y)
	case FCmp:
		pred := p.among(fpredNames)
		x, y := p.pair()
		return b.FCmp(FPred(pred), x, y)
	case Freeze, FNeg:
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
		x := p.typed()
		for p.moreOperands() {
			x = b.Field(x, p.field(x.Type))
		}
		return x
	case InsertValue:
		args := p.operands(2)
		return p.insert(args[0], args[1])
	case Alloca, DynAlloca:
		return p.alloca()
	case Fence:
		return b.Op(op)
	case AtomicRMW:
		rmw := RMW(p.among(rmwNames))
		args := p.operands(2)
		return b.Atomic(rmw, args[0], args[1], SystemScope)
	case CmpXchg:
		v := b.Op(op, p.operands(3)...)
		v.Align = v.Accessed().Size()
		return v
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

// among reads one of the words, and returns its place.
func (p *parser) among(words []string) int {
	i := slices.Index(words, p.peek())
	if i < 0 {
		p.lacks("syntax " + strconv.Quote(p.peek()))
	}
	p.next()
	return i
}

// moreOperands passes a comma, unless metadata follows it.
func (p *parser) moreOperands() bool {
	return !strings.HasPrefix(p.token(1).text, "!") && p.accept(",")
}

func (p *parser) field(aggregate Type) int {
	i := p.number()
	if i >= aggregate.NumFields() {
		p.lacks("a field that its type does not have")
	}
	return i
}

// insert turns an insertvalue into a chain with one index each.
func (p *parser) insert(whole, x *Value) *Value {
	if !p.moreOperands() {
		return x
	}
	i := p.field(whole.Type)
	if p.peek() == "," && !strings.HasPrefix(p.token(1).text, "!") {
		x = p.insert(p.b.Field(whole, i), x)
	}
	return p.b.WithField(whole, i, x)
}

func (p *parser) alloca() *Value {
	t, count := p.memoryType(), ConstOf(I32, 1)
	if next := p.token(1).text; next != "align" && next != "addrspace" && p.moreOperands() {
		count = p.typed()
	}
	v := &Value{Op: DynAlloca, Type: p.pointerType(), Args: []*Value{count}, Stride: t.AllocSize(), Align: t.Align()}
	if n, fixed := count.Splat(); fixed && p.b.Block == p.b.Func.Blocks[0] {
		v.Op, v.Args, v.Stride, v.Size = Alloca, nil, 0, v.Stride*int(min(n, MaxAllocaBytes+1))
	}
	if p.privateBytes += max(v.Size, v.Stride); p.privateBytes > MaxAllocaBytes {
		p.lacks("over 64 KiB of private variables")
	}
	return p.b.Emit(v)
}

// ordering reads the scope and the ordering of a fence or an atomic access.
func (p *parser) ordering(v *Value) {
	if p.accept("syncscope", "(") {
		name, oneSpace := strings.CutSuffix(strings.Trim(p.next(), `"`), "one-as")
		if name = strings.TrimSuffix(name, "-"); oneSpace && v.Op == Fence { // it does not order memory with a barrier
			name = "wavefront"
		} else if name == "cluster" { // no launch has clusters, and that holds at least the work-group
			name = "workgroup"
		}
		scope := slices.IndexFunc(scopeNames, func(names [2]string) bool { return slices.Contains(names[:], name) })
		if v.Scope = Scope(scope); scope < 0 {
			p.lacks("syncscope " + name)
		}
		p.expect(")")
	}
	if v.Ordering = Monotonic; !p.accept("unordered") {
		v.Ordering = Ordering(p.among(orderingNames))
	}
	if v.Op == CmpXchg {
		p.among(orderingNames) // that on failure
	}
}

func (p *parser) shuffleMask() []int {
	t := p.typ()
	if !t.IsVec() {
		p.lacks("a shuffle mask of type " + t.String())
	}
	mask := make([]int, t.Len)
	for i, e := range p.elements(t, nil) {
		if mask[i] = int(uint32(e.Lo)); e.poison {
			mask[i] = -1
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
		b.Op(op)
	case op == Ret:
		b.Op(op, p.promised(p.typed(), p.returned))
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
	t := Array(0, p.memoryType())
	p.expect(",")
	ptr := p.typed()
	for first := true; p.moreOperands(); first = false {
		index, stride := p.typed(), 1
		switch {
		case t.IsVec():
			t, stride = t.Elem(), t.Elem().AllocSize()
		case t.Kind == KindArray:
			t, stride = t.Field(0), t.Field(0).AllocSize()
		case index.Op == Const && index.Words[0].Lo < uint64(t.NumFields()):
			field := int(index.Words[0].Lo)
			t, index = t.Field(field), ConstOf(I32, int64(t.FieldOffset(field)))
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
