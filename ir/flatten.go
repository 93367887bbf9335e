package ir

import "slices"

// flatten makes one function of a module, for one work-group of one dimension, or says why it
// cannot. It goes once the interpreter runs modules.
func flatten(entry *Func) (*Func, string) {
	f := entry.Clone()
	for again := true; again; {
		again = false
		for _, v := range slices.Collect(f.Values) {
			if v.Op == Call {
				f.Inline(v)
				again = true
			}
			if f.Len() > MaxInstructions {
				return nil, "a function of over 20000 instructions"
			}
		}
	}
	for _, g := range f.Module().Globals {
		if !g.ReadOnly || g.Init.Op != Const || g.Type.Size() > MaxCopyBytes {
			return nil, "a global variable"
		}
		b := f.Before(f.Blocks[0].Values[0])
		table := b.Alloca(g.Type.Size())
		for at, x := range g.Init.Bytes() {
			b.Store(ConstOf(I8, int64(x)), b.GEP(table, ConstOf(I32, int64(at)), 1), 1)
		}
		table = b.Typed(Bitcast, g.Ptr, table)
		for v := range f.Values {
			for i, a := range v.Args {
				if a.Global == g {
					v.Args[i] = table
				}
			}
		}
	}
	for _, v := range slices.Collect(f.Values) {
		isID := v.Op == LocalID || v.Op == GlobalID
		switch b := f.Before(v); {
		case (v.Op == DispatchPtr || v.Op == ImplicitArgPtr || v.Op == LocalSize || v.Op == GlobalSize) && (f.GroupSize[0] > 0 || f.MinGroupSize > 1):
			return nil, "the dispatch packet of a kernel with a fixed work-group size"
		case v.Op == GroupID, isID && v.Dim > 0:
			f.Replace(v, ConstOf(v.Type, 0))
		case v.Op == NumGroups, v.Dim > 0:
			f.Replace(v, ConstOf(v.Type, 1))
		case v.Op == LocalSize, v.Op == GlobalSize:
			f.Replace(v, b.Typed(ZExt, v.Type, b.Load(I16, b.GEP(b.Op(DispatchPtr), ConstOf(I32, 4), 1), 4)))
		case v.Op != LifetimeStart && v.Op != LifetimeEnd:
			continue
		}
		b := f.BlockOf(v)
		b.Values = slices.DeleteFunc(b.Values, func(u *Value) bool { return u == v })
	}
	f.Number()
	return f, ""
}
