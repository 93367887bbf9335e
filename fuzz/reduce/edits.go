package reduce

import (
	"math/bits"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// stage says whether an edit leaves the values that the failing lane computes as they were.
type stage uint8

const (
	keepsValues stage = iota
	changesValues
)

// kind is a sort of edit.
type kind struct {
	stage stage
	alone bool // it makes no sense twice in a plan
	// ways is the number of edits of this kind at a value.
	ways  func(v *ir.Value) int
	apply func(d *draft, t target) bool
}

// edit is one change, at one value of the function under reduction.
type edit struct {
	kind  *kind
	value *ir.Value
	n     int
}

// target is an edit's place in a draft, with what the value held in each lane.
type target struct {
	*ir.Value
	words []ir.Word
	n     int
}

// edits lists those up to a stage, the refused ones last.
func edits(f *ir.Func, last stage, refused map[edit]bool) []edit {
	var fresh, stale []edit
	for _, k := range kinds {
		for v := range f.Module().Values {
			for n := 0; k.stage <= last && n < k.ways(v); n++ {
				if e := (edit{k, v, n}); refused[e] {
					stale = append(stale, e)
				} else {
					fresh = append(fresh, e)
				}
			}
		}
	}
	return append(fresh, stale...)
}

var kinds = []*kind{
	onlyStore, storeInstead, takeBranch, inline, callDirectly, plainParam, uniformInput, laneInput, dropEffect, ownBuffer, dropFlags, dropAttribute, halveGlobal, tidy,
	asConstant, oneCase, byOperand, liftConstant, simpleConstant, simpleOp, plainUser, onlySignExtension, rewidth, refloat, shorten, dropLane,
}

func once(applies func(v *ir.Value) bool) func(*ir.Value) int { return times(1, applies) }

func times(n int, applies func(v *ir.Value) bool) func(*ir.Value) int {
	return func(v *ir.Value) int {
		if applies(v) {
			return n
		}
		return 0
	}
}

func isNumber(v *ir.Value) bool { return v.Type.IsNumeric() && !v.IsItemID() }

// isOutput reports whether v is a store that the launch's outcome can show.
func isOutput(v *ir.Value) bool {
	if v.Op != ir.Store {
		return false
	}
	ptr := v.Args[1]
	for ptr.Op == ir.GEP || ptr.Op == ir.Bitcast {
		ptr = ptr.Args[0]
	}
	return ptr.Op != ir.Alloca && ptr.Op != ir.GlobalAddr && ptr.Type.Space != ir.Local && v.Args[0].Type.IsNumeric()
}

// focus is what a value held in the failing lane.
func (d *draft) focus(t target) []ir.Word {
	n := t.Type.Elems()
	if t.words == nil {
		return make([]ir.Word, n)
	}
	return slices.Clone(t.words[d.seen.lane*n:][:n])
}

var onlyStore = &kind{alone: true, ways: once(isOutput), apply: func(d *draft, t target) bool {
	d.remove(func(v *ir.Value) bool { return isOutput(v) && v != t.Value })
	return true
}}

// dropEffect removes a store, a barrier, a call or the like.
var dropEffect = &kind{ways: once(func(v *ir.Value) bool { return v.Op.Is(ir.Effect) && !v.Op.Is(ir.Terminator) }), apply: func(d *draft, t target) bool {
	if isUsed(d.Func, t.Value) {
		return false
	}
	d.remove(func(v *ir.Value) bool { return v == t.Value })
	return true
}}

// storeWays has a second way for a narrow integer, zero-extended: often only the bits above it are wrong.
func storeWays(v *ir.Value) int {
	if isNumber(v) && v.Op != ir.Phi && v.Type.IsInt() && v.Type.Bits > 1 && v.Type.Bits <= 16 {
		return 2
	}
	return once(isNumber)(v)
}

// storeInstead makes one value the function's only result.
var storeInstead = &kind{alone: true, ways: storeWays, apply: func(d *draft, t target) bool {
	d.remove(isOutput)
	dropResult(d.entry)
	return storeToo.apply(d, t)
}}

var storeToo = &kind{apply: func(d *draft, t target) bool {
	b := d.BlockOf(t.Value)
	x, next := t.Value, b.Values[max(slices.Index(b.Values, t.Value)+1, len(b.Phis()))]
	if t.n == 1 {
		x = d.Before(next).Resize(x, 32, ir.ZExt)
	}
	d.output(x, next)
	return true
}}

var ownBuffer = &kind{ways: once(isOutput), apply: func(d *draft, t target) bool {
	d.output(t.Args[0], t.Value)
	d.remove(func(v *ir.Value) bool { return v == t.Value })
	return true
}}

var uniformInput = &kind{ways: once(isNumber), apply: func(d *draft, t target) bool {
	d.supplant(t.Value, d.uniformInput(t.Type, d.focus(t)))
	return true
}}

var laneInput = &kind{ways: once(isNumber), apply: func(d *draft, t target) bool {
	d.supplant(t.Value, d.laneInput(t.Type, t.words))
	return true
}}

var asConstant = &kind{stage: changesValues, ways: once(isNumber), apply: func(d *draft, t target) bool {
	d.supplant(t.Value, ir.ConstWords(t.Type, d.focus(t)...))
	return true
}}

// dropFlags drops them all, the lowest or the highest.
var dropFlags = &kind{ways: func(v *ir.Value) int { return min(max(2*bits.OnesCount32(uint32(v.Flags))-1, 0), 3) }, apply: func(_ *draft, t target) bool {
	t.Flags &^= [...]ir.Flags{t.Flags, t.Flags & -t.Flags, ir.Flags(1 << bits.Len32(uint32(t.Flags)) >> 1)}[t.n]
	return true
}}

// forebears are v's operands and theirs.
func forebears(v *ir.Value) []*ir.Value {
	all := slices.Clone(v.Args)
	for _, a := range v.Args {
		all = append(all, a.Args...)
	}
	return slices.DeleteFunc(all, func(a *ir.Value) bool {
		resizable := a.Type.IsInt() && v.Type.IsInt() && a.Type.Len == v.Type.Len && !a.IsLiteral()
		return a == v || a.Type != v.Type && !resizable
	})
}

// byOperand replaces a value by one that it is made from.
var byOperand = &kind{stage: changesValues, ways: func(v *ir.Value) int { return len(forebears(v)) }, apply: func(d *draft, t target) bool {
	from := forebears(t.Value)
	if t.n >= len(from) || t.Op == ir.Phi && from[t.n].Type != t.Type {
		return false
	}
	with := from[t.n]
	if with.Type != t.Type {
		with = d.Before(t.Value).Resize(with, t.Type.Bits, ir.ZExt)
	}
	d.supplant(t.Value, with)
	return true
}}

func operandCount(v *ir.Value) int { return len(v.Args) }

// liftConstant makes an argument of a constant operand.
var liftConstant = &kind{stage: changesValues, ways: operandCount, apply: func(d *draft, t target) bool {
	if t.n >= len(t.Args) || t.Args[t.n].Op != ir.Const || !t.Args[t.n].Type.IsNumeric() || t.IsFixed(t.n) || t.Op == ir.GEP {
		return false
	}
	t.Args[t.n] = d.uniformInput(t.Args[t.n].Type, t.Args[t.n].Words)
	return true
}}

// simpleConstant makes a literal operand 0 or 1.
var simpleConstant = &kind{stage: changesValues, ways: func(v *ir.Value) int { return 2 * len(v.Args) }, apply: func(_ *draft, t target) bool {
	i := t.n / 2
	if i >= len(t.Args) || !t.Args[i].IsLiteral() || !t.Args[i].Type.IsNumeric() || t.IsFixed(i) {
		return false
	}
	if typ := t.Args[i].Type; typ.IsFloat() {
		t.Args[i] = ir.FloatOf(typ, float64(t.n%2))
	} else {
		t.Args[i] = ir.ConstOf(typ, int64(t.n%2))
	}
	return true
}}

// simpleOp turns an operation that does not matter into an addition, and a compare into one for equality.
var simpleOp = &kind{stage: changesValues, ways: once(func(v *ir.Value) bool {
	return v.Predicate() != "" || v.Op != ir.Phi && !v.Op.Is(ir.Effect) && len(v.Args) >= 2 && v.Type.IsNumeric() && v.Args[0].Type == v.Type && v.Args[1].Type == v.Type
}), apply: func(_ *draft, t target) bool {
	switch {
	case t.Op == ir.ICmp:
		t.Pred = ir.EQ
	case t.Op == ir.FCmp:
		t.FPred = ir.Equal
	case t.Type.IsFloat():
		t.Op, t.Args, t.Flags, t.Mask = ir.FAdd, t.Args[:2], 0, nil
	default:
		t.Op, t.Args, t.Flags, t.Mask = ir.Add, t.Args[:2], 0, nil
	}
	return true
}}

// plainUser stores a float added to itself, in place of what was made of it. Often any user will do into which it can be folded.
var plainUser = &kind{stage: changesValues, alone: true, ways: func(v *ir.Value) int { return len(floatsBehind(v)) }, apply: func(d *draft, t target) bool {
	from := floatsBehind(t.Value)
	if t.n < len(from) {
		t.Args[0] = d.Before(t.Value).Op(ir.FAdd, from[t.n], from[t.n])
	}
	return t.n < len(from)
}}

// floatsBehind are the computed floats within two steps of what an output stores.
func floatsBehind(store *ir.Value) (found []*ir.Value) {
	if !isOutput(store) || store.Args[0].Op == ir.Phi {
		return nil
	}
	for _, a := range store.Args[0].Args {
		found = append(append(found, a), a.Args...)
	}
	return slices.DeleteFunc(found, func(v *ir.Value) bool { return !v.Type.IsFloat() || !IsCore(v) })
}

// onlySignExtension stores a signed operation's truncated operand, extended again as the backend has to for that operation.
var onlySignExtension = &kind{stage: changesValues, alone: true, ways: func(v *ir.Value) int {
	if v.Op == ir.ICmp && v.Pred.Signed() || slices.Contains([]ir.Op{ir.AShr, ir.SDiv, ir.SRem, ir.SMin, ir.SMax, ir.Abs, ir.SIToFP}, v.Op) {
		return len(v.Args)
	}
	return 0
}, apply: func(d *draft, t target) bool {
	if t.n >= len(t.Args) || t.Args[t.n].Op != ir.Trunc {
		return false
	}
	d.remove(isOutput)
	dropResult(d.entry)
	narrow := t.Args[t.n]
	d.output(d.Before(t.Value).Resize(narrow, narrow.Args[0].Type.Bits, ir.SExt), t.Value)
	return true
}}

// dropLane has all lanes store to one place, where the lane id serves nothing else.
var dropLane = &kind{ways: once(func(v *ir.Value) bool { return v.IsItemID() }), apply: func(d *draft, t target) bool {
	var addresses []*ir.Value
	for v := range d.Values {
		switch indexed := slices.Contains(v.Args, t.Value); {
		case indexed && v.Op == ir.GEP:
			addresses = append(addresses, v)
		case indexed, v.Op == ir.Load:
			return false
		}
	}
	for _, address := range addresses {
		d.Replace(address, address.Args[0])
	}
	return true
}}
