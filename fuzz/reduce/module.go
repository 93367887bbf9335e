package reduce

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// inline puts a callee's body in place of all its calls. It is refused where the failure needs the call.
var inline = &kind{ways: once(func(v *ir.Value) bool { return v.Op == ir.Call }), apply: func(d *draft, t target) bool {
	callee := t.Callee
	if callee.Number() > maxInlined || callee == d.Func {
		return false
	}
	for caller, call := range d.calls(callee) {
		caller.Inline(call)
		d.Func = caller
		d.tidyFlow()
	}
	return true
}}

// callDirectly names one of the functions that an indirect call may reach.
var callDirectly = &kind{ways: times(2, func(v *ir.Value) bool { return v.Op == ir.CallIndirect }), apply: func(d *draft, t target) bool {
	callees := slices.DeleteFunc(d.entry.Module().Funcs, func(f *ir.Func) bool { return t.Proto == nil || !t.Proto.Fits(&f.Signature) })
	if t.n >= len(callees) {
		return false
	}
	t.Op, t.Callee, t.Proto, t.Args = ir.Call, callees[t.n], nil, t.Args[1:]
	return true
}}

// plainParam drops the extensions of a function's parameters and result, or inreg.
var plainParam = &kind{ways: times(2, func(v *ir.Value) bool { return v.Op == ir.Ret }), apply: func(d *draft, t target) (changed bool) {
	if d.takesAddress(d.Func) || d.Func == d.entry && d.Conv != ir.Kernel {
		return false
	}
	before := paramAttributes(d.Func)
	for i := range d.Params {
		if t.n == 0 {
			d.Params[i].Ext, d.ResultExt = ir.AnyExt, ir.AnyExt
		} else {
			d.Params[i].InReg = false
		}
	}
	return paramAttributes(d.Func) < before
}}

func paramAttributes(f *ir.Func) (n int) {
	for _, p := range append(slices.Clip(f.Params), ir.Param{Ext: f.ResultExt}) {
		if p.Ext != ir.AnyExt {
			n++
		}
		if p.InReg {
			n++
		}
	}
	return n
}

const maxInlined = 2000 // values

// plainer are the ways to bring a function's attributes nearer to the defaults.
var plainer = []func(a *ir.Attributes){
	func(a *ir.Attributes) { a.Denormals = ir.DenormalMode{} },
	func(a *ir.Attributes) { a.DenormalsF32 = ir.DenormalMode{} },
	func(a *ir.Attributes) { a.IEEE = "" },
	func(a *ir.Attributes) { a.DX10Clamp = "" },
	func(a *ir.Attributes) { a.FastMath = 0 },
	func(a *ir.Attributes) { a.GroupSize = [3]int{} },
	func(a *ir.Attributes) { a.MinGroupSize, a.MaxGroupSize = 0, 0 },
}

// attributeCount is the number of those ways that would change something.
func attributeCount(a ir.Attributes) (n int) {
	for _, drop := range plainer {
		before := a
		if drop(&a); a != before {
			n++
		}
	}
	return n
}

// dropAttribute goes through the whole module, since a callee must have its caller's float mode.
var dropAttribute = &kind{ways: times(len(plainer), func(v *ir.Value) bool { return v.Op == ir.Ret }), apply: func(d *draft, t target) (changed bool) {
	for _, f := range d.entry.Module().Funcs {
		before := f.Attributes
		plainer[t.n](&f.Attributes)
		changed = changed || f.Attributes != before
	}
	return changed
}}

func isGlobalArray(v *ir.Value) bool {
	return v.Op == ir.GlobalAddr && v.Global.Type.Kind == ir.KindArray && v.Global.Type.NumFields() > 1
}

// halveGlobal keeps the first half of a global array. The interpreter refuses that if the rest is used.
var halveGlobal = &kind{ways: once(func(v *ir.Value) bool { return slices.ContainsFunc(v.Args, isGlobalArray) }), apply: func(d *draft, t target) bool {
	i := slices.IndexFunc(t.Args, isGlobalArray)
	if i < 0 {
		return false
	}
	old := t.Args[i].Global
	half := *old
	half.Type = ir.Array((old.Type.NumFields()+1)/2, old.Type.Field(0))
	if half.Init = ir.PoisonOf(half.Type); old.Init.Op == ir.Const {
		half.Init = ir.ConstWords(half.Type, slices.Clone(old.Init.Words[:half.Type.Elems()])...)
	}
	for v := range d.entry.Module().Values {
		for i, a := range v.Args {
			if a.Global == old {
				v.Args[i] = ir.AddressOf(&half)
			}
		}
	}
	return true
}}
