package inputs

// Launches are planned from a plainer copy of a function, which is never run.

import (
	"maps"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// inlined is f with its calls inlined, as far as that stays small, so that one function tells all.
func inlined(f *ir.Func) *ir.Func {
	const maxCalls = 64
	for n := range maxCalls {
		call := firstCall(f, true)
		if call == nil || f.Len()+call.Callee.Len() > ir.MaxInstructions {
			break
		}
		if n == 0 {
			f = f.Clone()
			call = firstCall(f, true)
		}
		f.Inline(call)
	}
	return f
}

// firstCall is one that is left, or if inlinable is set, one whose callee is known and does not call itself.
func firstCall(f *ir.Func, inlinable bool) *ir.Value {
	for v := range f.Values {
		if v.Op == ir.Call && inlinable && !isRecursive(v.Callee) || !inlinable && (v.Op == ir.Call || v.Op == ir.CallIndirect) {
			return v
		}
	}
	return nil
}

func isRecursive(f *ir.Func) bool {
	for v := range f.Module().Values {
		if v.Callee == f {
			return true
		}
	}
	return false
}

// promoted is f without the variables in which clang keeps each parameter and value at -O0: those
// that are stored once and otherwise only loaded.
func promoted(f *ir.Func) *ir.Func {
	if len(onceStored(f)) == 0 {
		return f
	}
	f = f.Clone()
	stores := onceStored(f)
	for v := range f.Values {
		if v.Op != ir.Load {
			continue
		}
		if store := stores[variable(v.Args[0])]; store != nil && store.ID < v.ID {
			f.Replace(v, store.Args[0])
		}
	}
	for _, b := range f.Blocks {
		b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool { return v.Op == ir.Store && stores[variable(v.Args[1])] == v })
	}
	f.Number()
	return f
}

func variable(ptr *ir.Value) *ir.Value {
	if ptr.Op == ir.Bitcast {
		return ptr.Args[0]
	}
	return ptr
}

// onceStored gives the store of each such variable.
func onceStored(f *ir.Func) map[*ir.Value]*ir.Value {
	stores := map[*ir.Value]*ir.Value{}
	for v := range f.Values {
		for i, a := range v.Args {
			if a = variable(a); a.Op != ir.Alloca || v.Op == ir.Bitcast || v.Op == ir.LifetimeStart || v.Op == ir.LifetimeEnd {
				continue
			}
			switch store, seen := stores[a]; {
			case v.Op == ir.Store && i == 1 && !seen:
				stores[a] = v
			case v.Op != ir.Load || store == nil || v.Type != store.Args[0].Type && (!v.Type.IsPtr() || !store.Args[0].Type.IsPtr()):
				stores[a] = nil
			}
		}
	}
	maps.DeleteFunc(stores, func(_, store *ir.Value) bool { return store == nil })
	return stores
}
