package ir

import "slices"

// Module is an entry function with all that it reaches.
type Module struct {
	Funcs   []*Func // the entry first
	Globals []*GlobalVar
}

// GlobalVar is a global variable. Like a constant, nobody changes one in place.
type GlobalVar struct {
	Name     string
	Linkage  string // as LLVM spells it; empty for external
	Type     Type   // of what it holds
	Ptr      Type   // of its address
	Align    int
	ReadOnly bool
	Init     *Value // a constant, or poison as in the LDS
}

// AddressOf is the literal that points to a global variable.
func AddressOf(g *GlobalVar) *Value { return &Value{Op: GlobalAddr, Type: g.Ptr, Global: g} }

// FuncPointer is the literal that points to a function.
func FuncPointer(f *Func) *Value { return &Value{Op: FuncAddr, Type: Ptr(Flat), Callee: f} }

// Module finds the functions and global variables that f reaches.
func (f *Func) Module() Module {
	m := Module{Funcs: []*Func{f}}
	reach := func(v *Value) {
		if v.Callee != nil && !slices.Contains(m.Funcs, v.Callee) {
			m.Funcs = append(m.Funcs, v.Callee)
		}
		if v.Global != nil && !slices.Contains(m.Globals, v.Global) {
			m.Globals = append(m.Globals, v.Global)
		}
	}
	for i := 0; i < len(m.Funcs); i++ { //nolint:intrange // the list grows
		for v := range m.Funcs[i].Values {
			reach(v)
			for _, a := range v.Args {
				if a.IsLiteral() {
					reach(a)
				}
			}
		}
	}
	return m
}

// Values yields the instructions of all functions.
func (m Module) Values(yield func(*Value) bool) {
	for _, f := range m.Funcs {
		for v := range f.Values {
			if !yield(v) {
				return
			}
		}
	}
}

// Clone copies f and the functions that it reaches, IDs included. The copies share literals and
// global variables with their originals.
func (f *Func) Clone() *Func {
	originals := f.Module().Funcs
	copies := make([]*Func, len(originals))
	for i, original := range originals {
		copies[i] = original.cloneBody()
	}
	for v := range (Module{Funcs: copies}).Values {
		if v.Callee != nil {
			v.Callee = copies[slices.Index(originals, v.Callee)]
		}
		for i, a := range v.Args {
			if a.Op == FuncAddr {
				v.Args[i] = FuncPointer(copies[slices.Index(originals, a.Callee)])
			}
		}
	}
	return copies[0]
}

// cloneBody copies f alone. The copy calls what f calls.
func (f *Func) cloneBody() *Func {
	g := &Func{Signature: f.Signature}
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

// Inline puts a copy of the callee's body in place of a call in f, and numbers f.
func (f *Func) Inline(call *Value) {
	body, head := call.Callee.cloneBody(), f.BlockOf(call)
	at := slices.Index(head.Values, call)
	tail := &Block{Values: slices.Clone(head.Values[at+1:])}
	head.Values = append(head.Values[:at], &Value{Op: Br, Blocks: []*Block{body.Blocks[0]}})
	tail.TakeEdgesOf(head)
	for i, arg := range body.Args {
		x := call.Args[i]
		if p, b := body.Params[i], body.Before(body.Blocks[0].Values[0]); p.By == ByVal {
			own := b.Emit(&Value{Op: Alloca, Type: p.Type, Size: p.Pointee.AllocSize(), Align: p.Align})
			b.Store(b.Load(p.Pointee, x, 1), own, 1)
			x = own
		}
		body.Replace(arg, x)
	}
	result := &Value{Op: Phi, Type: call.Type}
	var allocas []*Value
	for _, b := range body.Blocks {
		if ret := b.Terminator(); ret.Op == Ret {
			for _, x := range ret.Args {
				result.AddEdge(x, b)
			}
			*ret = Value{Op: Br, Blocks: []*Block{tail}}
		}
		b.Values = slices.DeleteFunc(b.Values, func(v *Value) bool {
			if v.Flags &^= Tail; v.Op == Alloca {
				allocas = append(allocas, v)
			}
			return v.Op == Alloca
		})
	}
	f.Blocks = slices.Insert(f.Blocks, slices.Index(f.Blocks, head)+1, append(body.Blocks, tail)...)
	f.Blocks[0].Values = append(allocas, f.Blocks[0].Values...)
	if len(result.Args) > 0 {
		tail.Values = slices.Insert(tail.Values, 0, result)
	} else {
		result = PoisonOf(call.Type)
	}
	f.Replace(call, result)
	f.Number()
}
