package reduce

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// draft is a module and its launch under edit.
type draft struct {
	entry    *ir.Func
	*ir.Func            // the one that the current edit is in
	launch   *ir.Launch // nil once an edit has made it useless
	seen     *Observed
	// misfits says that a function whose address is taken has got another parameter.
	misfits bool
}

func (o *Observed) draft() *draft {
	d := &draft{entry: o.Func.Clone(), seen: o}
	if o.Launch != nil {
		d.launch = o.Launch.Clone()
	}
	return d
}

// apply makes the edits, which name values of the observed module, and clears up after them.
// It reports whether any applied.
func (d *draft) apply(edits []edit, keepParams bool) (changed bool) {
	funcs := d.entry.Module().Funcs
	byID := make([][]*ir.Value, len(funcs))
	for i, f := range funcs {
		byID[i] = slices.AppendSeq(slices.Clone(f.Args), f.Values)
	}
	for _, e := range edits {
		at, known := d.seen.places[e.value]
		if !known {
			continue
		}
		d.Func = funcs[at.function]
		if v := byID[at.function][at.id]; d.BlockOf(v) != nil && e.kind.apply(d, target{v, d.seen.values[e.value], e.n}) {
			changed = true
		}
	}
	d.sweep(keepParams)
	return changed && !d.misfits
}

// sweep removes what nothing uses: instructions, parameters and callees' results.
func (d *draft) sweep(keepParams bool) {
	for again := true; again; {
		again = false
		funcs := d.entry.Module().Funcs
		for _, f := range funcs {
			f.Sweep()
		}
		for _, f := range funcs[1:] {
			if !keepParams && !d.takesAddress(f) && (d.dropUnusedParams(f) || d.dropUnusedResult(f)) {
				again = true
			}
		}
	}
	if !keepParams {
		d.dropUnusedParams(d.entry)
	}
}

// takesAddress reports whether a function may be called through a pointer, which fixes its signature.
func (d *draft) takesAddress(f *ir.Func) bool {
	for v := range d.entry.Module().Values {
		if slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return a.Op == ir.FuncAddr && a.Callee == f }) {
			return true
		}
	}
	return false
}

// calls yields the calls of a function, each after the function that it is in.
func (d *draft) calls(callee *ir.Func) func(yield func(*ir.Func, *ir.Value) bool) {
	return func(yield func(*ir.Func, *ir.Value) bool) {
		for _, caller := range d.entry.Module().Funcs {
			for _, v := range slices.Collect(caller.Values) {
				if v.Callee == callee && !yield(caller, v) {
					return
				}
			}
		}
	}
}

// remove takes instructions out of the whole module.
func (d *draft) remove(doomed func(*ir.Value) bool) {
	for _, f := range d.entry.Module().Funcs {
		for _, b := range f.Blocks {
			b.Values = slices.DeleteFunc(b.Values, doomed)
		}
	}
}

// supplant gives v's place to another value. A call goes with its effects.
func (d *draft) supplant(v, with *ir.Value) {
	if d.Replace(v, with); isCall(v) {
		d.remove(func(u *ir.Value) bool { return u == v })
	}
}

func isUsed(f *ir.Func, v *ir.Value) bool {
	for user := range f.Values {
		if slices.Contains(user.Args, v) {
			return true
		}
	}
	return false
}

// hasUnused reports whether sweep would change a signature.
func hasUnused(entry *ir.Func) bool {
	d := &draft{entry: entry.Clone()}
	d.sweep(false)
	return cost(d.entry) < cost(entry)
}

func (d *draft) dropUnusedParams(f *ir.Func) (dropped bool) {
	for i, arg := range slices.Backward(slices.Clone(f.Args)) {
		if isUsed(f, arg) {
			continue
		}
		f.Args, f.Params, dropped = slices.Delete(f.Args, i, i+1), slices.Delete(f.Params, i, i+1), true
		if f != d.entry {
			for _, call := range d.calls(f) {
				call.Args = slices.Delete(call.Args, i, i+1)
			}
		} else if d.launch != nil {
			d.launch.Args = slices.Delete(d.launch.Args, i, i+1)
		}
	}
	f.Number()
	return dropped
}

func (d *draft) dropUnusedResult(f *ir.Func) (dropped bool) {
	for caller, call := range d.calls(f) {
		if f.Result == ir.Void || isUsed(caller, call) {
			return false
		}
		dropped = true
	}
	for _, call := range d.calls(f) {
		call.Type, call.Flags = ir.Void, 0
	}
	dropResult(f)
	return dropped
}

func dropResult(f *ir.Func) {
	f.Result, f.ResultExt = ir.Void, ir.AnyExt
	for v := range f.Values {
		if v.Op == ir.Ret {
			v.Args = nil
		}
	}
}

// pass hands a value of the entry down to a function, as one more argument of each call on the way.
func (d *draft) pass(x *ir.Value, to *ir.Func) *ir.Value {
	passed := map[*ir.Func]*ir.Value{d.entry: x}
	var into func(f *ir.Func) *ir.Value
	into = func(f *ir.Func) *ir.Value {
		if passed[f] == nil {
			passed[f], d.misfits = f.AddParam(ir.Param{Type: x.Type}), d.misfits || d.takesAddress(f)
			for caller, call := range d.calls(f) {
				call.Args = append(call.Args, into(caller))
			}
		}
		return passed[f]
	}
	return into(to)
}
