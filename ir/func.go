package ir

import "slices"

// Word is the bits of one element of a constant, zero-extended.
type Word struct{ Lo, Hi uint64 }

// Trunc keeps the low bits of w.
func (w Word) Trunc(bits int) Word {
	if bits <= 64 {
		return Word{Lo: w.Lo & (^uint64(0) >> (64 - bits))}
	}
	return Word{w.Lo, w.Hi & (^uint64(0) >> (128 - bits))}
}

// Value is a constant, an argument or an instruction.
type Value struct {
	Op     Op
	Flags  Flags
	Pred   Pred
	Type   Type
	Args   []*Value
	Blocks []*Block // a terminator's successors, or a phi's predecessors
	Words  []Word   // a constant's elements, which nobody changes in place
	Mask   []int    // a shuffle's picks, which nobody changes in place
	N      int      // see the Op
	ID     int      // see Func.Number
}

// Block is a basic block: phis first, a terminator last.
type Block struct {
	Values []*Value
	ID     int // see Func.Number
}

// Func is a kernel, a shader or an ordinary function.
type Func struct {
	Signature
	Args   []*Value // one for each parameter
	Blocks []*Block
	// LaneLimit is the largest work-group that the function's attributes allow, or 0 for any.
	LaneLimit int
}

// ConstOf is x in every element of t, sign-extended or truncated to fit.
func ConstOf(t Type, x int64) *Value {
	return ConstWords(t, slices.Repeat([]Word{{uint64(x), uint64(x >> 63)}}, t.Elems())...)
}

// ConstWords is the constant with these elements, truncated to fit. It keeps the slice.
func ConstWords(t Type, words ...Word) *Value {
	for i, w := range words {
		words[i] = w.Trunc(t.Bits)
	}
	return &Value{Op: Const, Type: t, Words: words}
}

// PoisonOf is the poison of a type.
func PoisonOf(t Type) *Value { return &Value{Op: Poison, Type: t} }

// IsLiteral reports whether v is a constant or poison, which belong to no function.
func (v *Value) IsLiteral() bool { return v.Op == Const || v.Op == Poison }

// IsFixed reports whether operand i of v must be a constant.
func (v *Value) IsFixed(i int) bool {
	return v.Op == Switch && i > 0 || i >= len(v.Args)-v.Op.Info().Fixed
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
		a.ID, a.N = i, i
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

// Clone copies f, IDs included. The copy shares f's literals.
func (f *Func) Clone() *Func {
	g := &Func{Signature: f.Signature, LaneLimit: f.LaneLimit}
	g.Params = slices.Clone(f.Params)
	values := make([]Value, f.NumValues())
	for _, a := range f.Args {
		values[a.ID] = *a
		g.Args = append(g.Args, &values[a.ID])
	}
	for _, b := range f.Blocks {
		g.Blocks = append(g.Blocks, &Block{ID: b.ID, Values: make([]*Value, len(b.Values))})
	}
	for _, b := range f.Blocks {
		for i, v := range b.Values {
			c := &values[v.ID]
			*c = *v
			c.Args, c.Blocks = slices.Clone(v.Args), slices.Clone(v.Blocks)
			for j, a := range c.Args {
				if !a.IsLiteral() {
					c.Args[j] = &values[a.ID]
				}
			}
			for j, s := range c.Blocks {
				c.Blocks[j] = g.Blocks[s.ID]
			}
			g.Blocks[b.ID].Values[i] = c
		}
	}
	return g
}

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
