package interp

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	errOrder          = ir.Undecided.Because("the result depends on the order of atomics")
	errComparedPoison = ir.Undecided.Because("cmpxchg compares poison, or a pointer")
)

// byRule is the update that an ordinary operation makes.
func byRule(op ir.Op) func(*width, word, word) word {
	return func(w *width, old, x word) word {
		updated, _ := rules[op](w, old, x, word{})
		return updated
	}
}

// updates give the new value in memory. The caller truncates it.
var updates = map[ir.RMW]func(w *width, old, x word) word{
	ir.RMWAdd: byRule(ir.Add), ir.RMWSub: byRule(ir.Sub), ir.RMWAnd: byRule(ir.And), ir.RMWOr: byRule(ir.Or), ir.RMWXor: byRule(ir.Xor),
	ir.RMWMax: byRule(ir.SMax), ir.RMWMin: byRule(ir.SMin), ir.RMWUMax: byRule(ir.UMax), ir.RMWUMin: byRule(ir.UMin),
	ir.RMWUSubSat:  byRule(ir.USubSat),
	ir.RMWNand:     func(_ *width, old, x word) word { return old.and(x).not() },
	ir.RMWUIncWrap: func(_ *width, old, x word) word { return pick(old.less(x), old.add(small(1)), word{}) },
	ir.RMWUDecWrap: func(_ *width, old, x word) word { return pick(old.isZero() || x.less(old), x, old.sub(small(1))) },
	ir.RMWUSubCond: func(_ *width, old, x word) word { return pick(old.less(x), old, old.sub(x)) },
}

// updateFloat knows only results on which all instructions and all ways to regroup a sum agree: exact
// ones, of normal numbers and positive zeros.
func updateFloat(op ir.RMW, t ir.Type, old, x word) (updated word, known bool) {
	plain := func(w word) bool {
		exponent := int(w.lo>>t.FractionBits()) & (2*t.MaxExponent() + 1)
		return w.hi == exact && (w.lo == 0 || exponent > 0 && exponent <= 2*t.MaxExponent())
	}
	a, b := t.FloatValue(old.lo), t.FloatValue(x.lo)
	r, known := a+b, true
	switch op {
	case ir.RMWFAdd:
		known = r-a == b && r-b == a
	case ir.RMWFSub:
		r = a - b
		known = a-r == b && r+b == a
	case ir.RMWFMax, ir.RMWFMaximum:
		r = math.Max(a, b)
	default:
		r = math.Min(a, b)
	}
	updated = small(t.FloatBits(r))
	return updated, known && plain(old) && plain(x) && plain(updated) && t.FloatValue(updated.lo) == r
}

// atomically makes an atomic access for one lane after the other.
func (w *wave) atomically(in *instruction, dst []register) *ir.HaltError {
	t, ptr := in.Accessed(), in.operand(slices.Index(in.Args, in.Operand(ir.Address)), 0)
	if ptr.poison&w.active != 0 {
		return errBadAddress
	}
	for e := range dst {
		dst[e].poison, dst[e].uniform = 0, false
	}
	var visible lanes
	for _, lane := range w.inOrder(w.active) {
		o, at, halt := w.locate(ptr, lane, t.Size(), in.Align)
		switch {
		case halt != nil:
			return halt
		case !o.written && in.Op != ir.Load:
			return errBadAddress
		case o.tracked && !w.trackAtomic(o, lane, at, t.Size(), in.Scope):
			return errRace
		case in.Op != ir.Store && !w.m.get(dst[:t.Elems()], lane, o, at, &t):
			return errInputPointer
		case in.Op == ir.Load:
			continue
		}
		stored, halt := w.updated(in, dst, lane)
		if halt != nil {
			return halt
		} else if o.space != ir.Private && t.IsPtr() && w.holdsPrivatePointer(stored, t, lane) {
			return errEscape
		}
		w.m.put(o, at, &t, stored, lane)
		visible |= w.noteStore(in, ptr, lane, at)
	}
	w.m.expected.Stored = w.m.expected.Stored || visible != 0
	return nil
}

// updated is what an atomic stores in one lane, given the old value.
func (w *wave) updated(in *instruction, old []register, lane int) ([]register, *ir.HaltError) {
	t, given := in.Accessed(), in.args[slices.Index(in.Args, in.Stored())]
	switch {
	case in.Op == ir.CmpXchg:
		expected := in.operand(1, 0)
		if t.IsPtr() || (old[0].poison | expected.poison).has(lane) {
			return nil, errComparedPoison
		}
		if old[1].set(lane, truth(old[0].at(lane) == expected.at(lane))); old[1].lo[lane] == 0 {
			return old[:1], nil
		}
		return given, nil
	case in.Op == ir.Store, in.RMW == ir.RMWXchg:
		return given, nil
	}
	updated := like(w.spare[len(old):], old) // dst may be the first spare ones
	for e := range updated {
		var value word
		known := true
		if typ := &widths[t.Bits]; t.IsFloat() {
			value, known = updateFloat(in.RMW, t.Elem(), old[e].at(lane), given[e].at(lane))
		} else {
			value = typ.wrap(updates[in.RMW](typ, old[e].at(lane), given[e].at(lane)))
		}
		updated[e].set(lane, value)
		updated[e].poison = old[e].poison | given[e].poison | everyone(!known)
	}
	return updated, nil
}

// inOrder lists some lanes in the order in which their atomics take effect.
func (w *wave) inOrder(some lanes) []int {
	return reordered(w.m, slices.AppendSeq(w.laneOrder[:0], some.each))
}

// reordered puts lanes, or the sides of a branch, in the order that this run tries.
func reordered[T any](m *Machine, s []T) []T {
	switch {
	case m.order == 1:
		slices.Reverse(s)
	case m.order > 1:
		rand.New(&m.shuffler).Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
	}
	return s
}

// runInOrder runs the launch with its waves and atomics in one of many orders. Order 0 is the
// launch's own, and 1 the reverse.
func (m *Machine) runInOrder(l *ir.Launch, order int) (halt *ir.HaltError) {
	if order > 1 {
		l = l.Clone()
		l.Seed += uint64(order)
		m.shuffler.Seed(l.Seed, 0)
	}
	m.launch, m.order, m.scheduler.Uneven, m.scheduler.Reversed = l, order, errBarrier, order == 1
	for halt = errNeedsTracking; halt == errNeedsTracking; {
		m.bindMemory()
		halt = m.scheduler.Run(l, m.waveSize, executor{m})
	}
	return halt
}

// agreeInOrders runs the launch in so many other orders than the one that it has just run in, and
// leaves the outcome if that is always the same.
func (m *Machine) agreeInOrders(l *ir.Launch, orders int) *ir.HaltError {
	outcome := func(into []byte) []byte {
		for i := resultObject; i < m.firstGlobal(); i++ {
			if o := &m.objects[i]; i == resultObject || o.written && !o.transient {
				into = append(append(into, o.Bytes...), o.Undefined...)
			}
		}
		return into
	}
	m.outcomes[0] = outcome(m.outcomes[0][:0])
	for order := range orders {
		if halt := m.runInOrder(l, order+1); halt != nil {
			return halt
		}
		if m.outcomes[1] = outcome(m.outcomes[1][:0]); !slices.Equal(m.outcomes[0], m.outcomes[1]) {
			return errOrder
		}
	}
	return nil
}
