package ir

import (
	"cmp"
	"slices"
)

// Builder adds instructions to a function. It checks nothing; Verify does.
type Builder struct {
	Func  *Func
	Block *Block
	// Before is the instruction of Block that new ones go in front of, or nil for the block's end.
	Before *Value
}

// NewKernel starts a kernel with an entry block and no parameters.
func NewKernel(name string) *Builder { return NewFunc(name, Kernel) }

// NewFunc starts a function with an entry block, no parameters and no result.
func NewFunc(name string, conv Conv) *Builder {
	b := &Builder{Func: &Func{Signature: Signature{Name: name, Conv: conv}}}
	b.Enter(&Block{})
	return b
}

// Before is a builder that inserts in front of v.
func (f *Func) Before(v *Value) *Builder { return &Builder{Func: f, Block: f.BlockOf(v), Before: v} }

// AddParam appends a parameter and returns its value.
func (f *Func) AddParam(p Param) *Value {
	v := &Value{Op: Arg, Type: p.Type, Index: len(f.Args)}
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

// Op adds an operation that has no method of its own, with the type that its operands imply. Where
// they leave it open, as for a cast or a ballot, that is i32: Typed gives another.
func (b *Builder) Op(op Op, args ...*Value) *Value {
	s := op.Info().Scheme
	if s == nil {
		return b.Typed(op, Void, args...)
	}
	t, u := s.bind(Void, args)
	t = cmp.Or(t, I32)
	return b.Typed(op, s.Result.Type(t, cmp.Or(u, t.WithBits(32))), args...)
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

// FCmp adds a compare of floats.
func (b *Builder) FCmp(p FPred, x, y *Value) *Value {
	v := b.Op(FCmp, x, y)
	v.FPred = p
	return v
}

// Shuffle adds a shufflevector.
func (b *Builder) Shuffle(x, y *Value, mask []int) *Value {
	return b.Emit(&Value{Op: Shuffle, Type: x.Type.WithLen(len(mask)), Args: []*Value{x, y}, Mask: mask})
}

// Field adds an extractvalue.
func (b *Builder) Field(x *Value, i int) *Value {
	return b.Emit(&Value{Op: ExtractValue, Type: x.Type.Field(i), Args: []*Value{x}, Index: i})
}

// WithField adds an insertvalue.
func (b *Builder) WithField(x *Value, i int, field *Value) *Value {
	return b.Emit(&Value{Op: InsertValue, Type: x.Type, Args: []*Value{x, field}, Index: i})
}

// Alloca adds a private array of so many bytes. It belongs in the entry block.
func (b *Builder) Alloca(bytes int) *Value {
	return b.Emit(&Value{Op: Alloca, Type: Ptr(Private), Size: bytes, Align: 16})
}

// GEP adds the address ptr + index*stride. The index is signed.
func (b *Builder) GEP(ptr, index *Value, stride int) *Value {
	return b.Emit(&Value{Op: GEP, Type: ptr.Type, Args: []*Value{ptr, index}, Stride: stride})
}

// Load adds a load.
func (b *Builder) Load(t Type, ptr *Value, align int) *Value {
	return b.Emit(&Value{Op: Load, Type: t, Args: []*Value{ptr}, Align: align})
}

// Store adds a store.
func (b *Builder) Store(x, ptr *Value, align int) *Value {
	return b.Emit(&Value{Op: Store, Args: []*Value{x, ptr}, Align: align})
}

// Atomic adds an atomicrmw, which orders nothing, at the alignment of its type.
func (b *Builder) Atomic(op RMW, ptr, x *Value, scope Scope) *Value {
	v := b.Op(AtomicRMW, ptr, x)
	v.RMW, v.Align, v.Ordering, v.Scope = op, x.Type.Size(), Monotonic, scope
	return v
}

// Fence adds a fence.
func (b *Builder) Fence(ordering Ordering, scope Scope) *Value {
	return b.Emit(&Value{Op: Fence, Ordering: ordering, Scope: scope})
}

// Call adds a call.
func (b *Builder) Call(callee *Func, args ...*Value) *Value {
	return b.Emit(&Value{Op: Call, Type: callee.Result, Args: args, Callee: callee})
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
