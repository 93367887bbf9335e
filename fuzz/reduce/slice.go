package reduce

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// slice is the instructions that a function's outputs depend on.
type slice struct {
	kept []*ir.Value // each after its operands
	met  map[*ir.Value]bool
	// objects are the variables and buffers that they read.
	objects []*ir.Value
	// needsFlow says that it matters which lanes run them, or in which order.
	needsFlow bool
}

func (s *slice) keep(v *ir.Value) {
	if v.IsLiteral() || v.Op == ir.Arg || s.met[v] {
		return
	}
	s.met[v] = true
	for _, a := range v.Args {
		s.keep(a)
	}
	if v.Op.Is(ir.Reads) {
		s.objects = append(s.objects, objectsOf(v)...)
	}
	s.kept = append(s.kept, v)
	s.needsFlow = s.needsFlow || v.Op == ir.Phi || v.Op == ir.Alloca || v.Op.Is(ir.CrossLane) || v.Op.Is(ir.Effect) && !isOutput(v)
}

// objectsOf lists the allocas, globals and parameters that an instruction has addresses in.
func objectsOf(v *ir.Value) (objects []*ir.Value) {
	met := map[*ir.Value]bool{}
	var follow func(v *ir.Value)
	follow = func(v *ir.Value) {
		for _, a := range v.Args {
			switch {
			case met[a] || !a.Type.IsPtr() && a.Op != ir.PtrToInt && v.Op != ir.IntToPtr:
			case a.Op == ir.Alloca || a.Op == ir.DynAlloca || a.Op == ir.Arg || a.Op == ir.GlobalAddr:
				objects = append(objects, a)
			default:
				met[a] = true
				follow(a)
			}
		}
	}
	if follow(v); v.Op == ir.Call {
		for _, g := range v.Callee.Module().Globals {
			objects = append(objects, ir.AddressOf(g))
		}
	}
	return objects
}

// matters reports whether an effect may change what the slice reads.
func (s *slice) matters(v *ir.Value) bool {
	if v.Op.Is(ir.Synchronizes) || v.Op == ir.StackRestore {
		return slices.ContainsFunc(s.kept, func(k *ir.Value) bool { return k.Op.Is(ir.Writes) && !isOutput(k) })
	}
	return slices.ContainsFunc(objectsOf(v), func(o *ir.Value) bool {
		return slices.ContainsFunc(s.objects, func(read *ir.Value) bool { return ir.Same(o, read) })
	})
}

// sliceOutputs drops the effects that the outputs do not depend on, and if that is all they need, the branches.
var sliceOutputs = &kind{apply: func(d *draft, _ target) bool {
	s := slice{met: map[*ir.Value]bool{}}
	isEffect := func(v *ir.Value) bool { return v.Op.Is(ir.Effect) && !v.Op.Is(ir.Terminator) }
	for before := -1; len(s.kept) > before; {
		before = len(s.kept)
		for v := range d.Values {
			if isEffect(v) && !s.met[v] && (isOutput(v) || s.matters(v)) || s.needsFlow && v.Op.Is(ir.Terminator) {
				s.keep(v)
			}
		}
	}
	if s.needsFlow || s.kept == nil {
		for _, b := range d.Blocks {
			b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool { return isEffect(v) && !s.met[v] && s.kept != nil })
		}
		return true
	}
	d.Blocks = d.Blocks[:1]
	d.Blocks[0].Values = append(s.kept, &ir.Value{Op: ir.Ret})
	return true
}}
