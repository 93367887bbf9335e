package ir

import "slices"

// Builder adds instructions to a function. It checks nothing; Verify does.
type Builder struct {
	Func  *Func
	Block *Block
	// Before is the instruction of Block that new ones go in front of, or nil for the block's end.
	Before *Value
}

// NewKernel starts a kernel with an entry block and no parameters.
func NewKernel(name string) *Builder {
	b := &Builder{Func: &Func{Signature: Signature{Name: name, Conv: Kernel}}}
	b.Enter(&Block{})
	return b
}

// Before is a builder that inserts in front of v.
func (f *Func) Before(v *Value) *Builder {
	i := slices.IndexFunc(f.Blocks, func(b *Block) bool { return slices.Contains(b.Values, v) })
	return &Builder{Func: f, Block: f.Blocks[i], Before: v}
}

// AddParam appends a parameter and returns its value.
func (f *Func) AddParam(p Param) *Value {
	v := &Value{Op: Arg, Type: p.Type, N: len(f.Args)}
	f.Params, f.Args = append(f.Params, p), append(f.Args, v)
	return v
}

// Enter appends a new block to the function, and goes on at its end.
func (b *Builder) Enter(block *Block) {
	b.Func.Blocks = append(b.Func.Blocks, block)
	b.Block, b.Before = block, nil
}

// Emit adds an instruction as it is.
func (b *Builder) Emit(v *Value) *Value {
	at := len(b.Block.Values)
	if b.Before != nil {
		at = slices.Index(b.Block.Values, b.Before)
	}
	b.Block.Values = slices.Insert(b.Block.Values, at, v)
	return v
}

// Op adds an operation whose operands imply its type. That is all but casts, SCmp, UCmp, Ballot,
// and those with a method of their own. Assume, Ret and Unreachable are made here too.
func (b *Builder) Op(op Op, args ...*Value) *Value {
	return b.Typed(op, impliedType(op, args), args...)
}

func impliedType(op Op, args []*Value) Type {
	switch form := op.Info().Form; {
	case op.Is(Effect):
		return Void
	case op == DispatchPtr, op == ImplicitArgPtr:
		return Ptr(Constant)
	case op.Is(Unmangled):
		return I32
	case op == Select:
		return args[1].Type
	case op == ICmp:
		return args[0].Type.WithBits(1)
	case op == ExtractElement, form == FormReduce:
		return args[0].Type.Elem()
	case form == FormOverflow:
		return args[0].Type.Pair()
	case form == FormTest:
		return I1
	}
	return args[0].Type
}

// Typed adds an operation with the given result type.
func (b *Builder) Typed(op Op, t Type, args ...*Value) *Value {
	return b.Emit(&Value{Op: op, Type: t, Args: args})
}

// Resize makes x's elements so many bits wide: by Trunc, by ext (ZExt or SExt), or by nothing.
func (b *Builder) Resize(x *Value, bits int, ext Op) *Value {
	switch {
	case bits == x.Type.Bits:
		return x
	case bits < x.Type.Bits:
		ext = Trunc
	}
	return b.Typed(ext, x.Type.WithBits(bits), x)
}

// ICmp adds a compare.
func (b *Builder) ICmp(p Pred, x, y *Value) *Value {
	v := b.Op(ICmp, x, y)
	v.Pred = p
	return v
}

// Shuffle adds a shufflevector.
func (b *Builder) Shuffle(x, y *Value, mask []int) *Value {
	return b.Emit(&Value{Op: Shuffle, Type: Vec(len(mask), x.Type.Bits), Args: []*Value{x, y}, Mask: mask})
}

// Field adds an extractvalue: 0 for an overflow intrinsic's value, 1 for its flag.
func (b *Builder) Field(pair *Value, n int) *Value {
	return b.Emit(&Value{Op: ExtractValue, Type: fieldType(pair.Type, n), Args: []*Value{pair}, N: n})
}

func fieldType(pair Type, n int) Type {
	if n == 0 {
		return pair.WithBits(pair.Bits)
	}
	return pair.WithBits(1)
}

// Alloca adds a private array of so many bytes. It belongs in the entry block.
func (b *Builder) Alloca(bytes int) *Value {
	return b.Emit(&Value{Op: Alloca, Type: Ptr(Private), N: bytes})
}

// GEP adds the address ptr + index*stride. The index is signed.
func (b *Builder) GEP(ptr, index *Value, stride int) *Value {
	return b.Emit(&Value{Op: GEP, Type: ptr.Type, Args: []*Value{ptr, index}, N: stride})
}

// Load adds a load.
func (b *Builder) Load(t Type, ptr *Value, align int) *Value {
	return b.Emit(&Value{Op: Load, Type: t, Args: []*Value{ptr}, N: align})
}

// Store adds a store.
func (b *Builder) Store(x, ptr *Value, align int) *Value {
	return b.Emit(&Value{Op: Store, Args: []*Value{x, ptr}, N: align})
}

// Phi adds a phi without inputs after the block's other phis.
func (b *Builder) Phi(t Type) *Value {
	v := &Value{Op: Phi, Type: t}
	b.Block.Values = slices.Insert(b.Block.Values, len(b.Block.Phis()), v)
	return v
}

// AddEdge gives a phi its value for one edge, or a switch one more case.
func (v *Value) AddEdge(x *Value, block *Block) {
	v.Args, v.Blocks = append(v.Args, x), append(v.Blocks, block)
}

// Br ends the block with a jump.
func (b *Builder) Br(to *Block) { b.Emit(&Value{Op: Br, Blocks: []*Block{to}}) }

// CondBr ends the block with a branch.
func (b *Builder) CondBr(cond *Value, then, otherwise *Block) {
	b.Emit(&Value{Op: CondBr, Args: []*Value{cond}, Blocks: []*Block{then, otherwise}})
}

// Switch ends the block with a switch, to which AddEdge adds cases.
func (b *Builder) Switch(x *Value, otherwise *Block) *Value {
	return b.Emit(&Value{Op: Switch, Args: []*Value{x}, Blocks: []*Block{otherwise}})
}
