package ir

import "slices"

// Value is a literal, an argument or an instruction. Each Op says which fields it uses.
type Value struct {
	Op       Op
	Flags    Flags
	Pred     Pred     // of an icmp
	FPred    FPred    // of an fcmp
	Dim      uint8    // of an id or a size: 0, 1 or 2
	Ordering Ordering // of a fence or an atomic access
	Scope    Scope
	RMW      RMW

	Type   Type
	Args   []*Value
	Blocks []*Block   // a terminator's successors, or a phi's predecessors
	Words  []Word     // a constant's elements, which nobody changes in place
	Mask   []int      // a shuffle's picks, which nobody changes in place
	Callee *Func      // of a call or a FuncAddr
	Proto  *Signature // what an indirect call takes its callee for, which nobody changes in place
	Global *GlobalVar // of a GlobalAddr

	Index  int // an argument's parameter, or the field of an extractvalue or insertvalue
	Align  int // of an access or an alloca
	Stride int // of a getelementptr, in bytes
	Size   int // of an alloca, in bytes
	ID     int // see Func.Number
}

// Block is a basic block: phis first, a terminator last.
type Block struct {
	Values []*Value
	ID     int // see Func.Number
}

// Func is a kernel, a shader or an ordinary function. As an entry it stands for its whole Module.
type Func struct {
	Signature
	Args   []*Value // one for each parameter
	Blocks []*Block
}

// IsLiteral reports whether v is a constant, poison or a symbol's address, which belong to no function.
func (v *Value) IsLiteral() bool { return v.Op < Arg }

// Same reports whether two operands are one value, or equal literals.
func Same(a, b *Value) bool {
	return a == b || a.IsLiteral() && a.Op == b.Op && a.Type == b.Type && a.Global == b.Global && a.Callee == b.Callee && slices.Equal(a.Words, b.Words)
}

// Terminator is the block's last instruction.
func (b *Block) Terminator() *Value { return b.Values[len(b.Values)-1] }

// Succs are the blocks that b branches to. One may be there more than once.
func (b *Block) Succs() []*Block { return b.Terminator().Blocks }

// Phis are the block's leading phis.
func (b *Block) Phis() []*Value {
	n := 0
	for n < len(b.Values) && b.Values[n].Op == Phi {
		n++
	}
	return b.Values[:n]
}

// TakeEdgesOf tells the phis of b's successors that the edges from old now come from b.
func (b *Block) TakeEdgesOf(old *Block) {
	for _, succ := range b.Succs() {
		for _, phi := range succ.Phis() {
			for i, from := range phi.Blocks {
				if from == old {
					phi.Blocks[i] = b
				}
			}
		}
	}
}

// BlockOf is the block that holds v, or nil.
func (f *Func) BlockOf(v *Value) *Block {
	for _, b := range f.Blocks {
		if slices.Contains(b.Values, v) {
			return b
		}
	}
	return nil
}

// Values yields the instructions in block order.
func (f *Func) Values(yield func(*Value) bool) {
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if !yield(v) {
				return
			}
		}
	}
}

// Len is the number of instructions.
func (f *Func) Len() int {
	n := 0
	for _, b := range f.Blocks {
		n += len(b.Values)
	}
	return n
}

// Number gives blocks, and arguments followed by instructions, their index as ID, and returns the
// number of values. Whoever builds or edits a function calls it last: everything that reads a
// function relies on the IDs and writes nothing, so that goroutines can share one.
func (f *Func) Number() int {
	for i, a := range f.Args {
		a.ID, a.Index = i, i
	}
	n := len(f.Args)
	for i, b := range f.Blocks {
		b.ID = i
		for _, v := range b.Values {
			v.ID = n
			n++
		}
	}
	return n
}

// NumValues is one more than the highest ID.
func (f *Func) NumValues() int { return len(f.Args) + f.Len() }

// Replace makes every user of old use with instead.
func (f *Func) Replace(old, with *Value) {
	for v := range f.Values {
		for i, a := range v.Args {
			if a == old && v != with {
				v.Args[i] = with
			}
		}
	}
}

// Sweep removes the instructions that no effect depends on, and numbers f.
func (f *Func) Sweep() {
	live := make([]bool, f.Number())
	var mark func(v *Value)
	mark = func(v *Value) {
		if v.IsLiteral() || live[v.ID] {
			return
		}
		live[v.ID] = true
		for _, a := range v.Args {
			mark(a)
		}
	}
	for v := range f.Values {
		if v.Op.Is(Effect) {
			mark(v)
		}
	}
	for _, b := range f.Blocks {
		b.Values = slices.DeleteFunc(b.Values, func(v *Value) bool { return !live[v.ID] })
	}
	f.Number()
}
