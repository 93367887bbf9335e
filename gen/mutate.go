package gen

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/ir/analysis"
)

const (
	maxMutant = 90  // instructions past which a function only shrinks or stays
	maxRow    = 192 // bytes past which a mutant's new loads and stores reuse a row's room
)

// A mutator is a generator at work in the middle of a finished function.
type mutator struct {
	generator
	f      *ir.Func
	flow   *ir.Flow
	rows   io     // a generated kernel's, which an edit may use if they come before it
	pinned []bool // by ID: the values that keep the function defined, such as guards and addresses
}

// Anywhere is a focus that no instruction has.
const Anywhere = ir.Const

// Mutate returns a copy of an entry with a few changes, to it or to its callees. It does not write to
// the entry, which may be any function that passes ir.Verify. One with nothing to change comes back as it is.
// Most changes go to or beside the operation focus, if it has that.
func Mutate(src *Source, entry *ir.Func, t Target, focus ir.Op) *ir.Func {
	entry = entry.Clone()
	for range pick(src, 1, 1, 2, 3) {
		f := pick(src, entry.Module().Funcs...)
		m := newMutator(src, f, t)
		m.callee = f != entry
		edits := pick(src, sameSizeEdits, growingEdits)
		if f.Len() > maxMutant {
			edits = pick(src, shrinkEdits, sameSizeEdits)
		}
		m.try(edits, around(f, focus))
		f.Sweep()
	}
	return entry
}

func newMutator(src *Source, f *ir.Func, t Target) *mutator {
	m := &mutator{generator: generator{Source: src, target: t, b: &ir.Builder{Func: f}}, f: f, flow: f.Flow()}
	policy := &mixedFamily
	for v := range f.Values {
		if v.Type.IsFloat() {
			policy = &floatMixedFamily
		}
	}
	m.drawWeights(policy)
	m.regions, m.split, m.reuse, m.fast = maxRegions, 0, 70, 0 // no new blocks, and few new inputs
	m.pin()
	m.dropFlags()
	m.facts = make([]fact, f.NumValues())
	for i, a := range f.Args {
		m.facts[i] = unknown(a.Type)
		m.facts[i].uniform, m.facts[i].input = !f.PerLane(i), true
	}
	divergent := analysis.Divergent(f, m.flow)
	for _, id := range m.flow.Order {
		for _, v := range f.Blocks[id].Values {
			// Bits are not relied on, since a later edit may change them. Uniformity is, and pin keeps it.
			fact := unknown(v.Type)
			fact.uniform, fact.loose, fact.input, fact.used = !divergent[v.ID], m.isLoose(v), v.Op == ir.Load, true
			m.facts[v.ID] = fact
		}
	}
	m.budget = len(m.facts) + 12
	m.findRows()
	return m
}

// around lists the instructions of an operation, their operands and their users.
func around(f *ir.Func, op ir.Op) (near []*ir.Value) {
	for v := range f.Values {
		if v.Op == op {
			near = append(near, v)
		}
		for _, a := range v.Args {
			if isInstruction := !a.IsLiteral() && a.Op != ir.Arg; isInstruction && a.Op == op {
				near = append(near, v, v) // most combines start from the user
			} else if isInstruction && v.Op == op {
				near = append(near, a)
			}
		}
	}
	return near
}

// try makes the first edit that works at a random place, mostly among some that are favoured.
func (m *mutator) try(edits []edit, favoured []*ir.Value) {
	for range 40 {
		b := m.f.Blocks[pick(m, m.flow.Order...)]
		if m.coin() { // long blocks are likelier
			if other := m.f.Blocks[pick(m, m.flow.Order...)]; len(other.Values) > len(b.Values) {
				b = other
			}
		}
		v := pick(m, b.Values...)
		if len(favoured) > 0 && m.chance(75) {
			v = pick(m, favoured...)
			b = m.f.BlockOf(v)
		}
		if !m.pinned[v.ID] && v.Op != ir.Phi && slices.Contains(m.flow.Order, b.ID) {
			if m.moveTo(b, v); pick(m, edits...)(m, v) {
				return
			}
		}
	}
}

// moveTo puts the insertion point before v, and fills the pool with what dominates it.
func (m *mutator) moveTo(at *ir.Block, v *ir.Value) {
	m.b = &ir.Builder{Func: m.f, Block: at, Before: v}
	m.pool = append(m.pool[:0], m.f.Args...)
	for _, id := range m.flow.Order {
		switch b := m.f.Blocks[id]; {
		case b == at:
			m.pool = append(m.pool, b.Values[:slices.Index(b.Values, v)]...)
		case m.flow.Dominates(b, at):
			m.pool = append(m.pool, b.Values...)
		}
	}
	m.io, m.forced = io{}, nil
	if rows := m.rows; rows.lane != nil && slices.Contains(m.pool, rows.in.start) && slices.Contains(m.pool, rows.out.start) {
		m.io = rows
	}
	m.pool = slices.DeleteFunc(m.pool, func(v *ir.Value) bool { return !v.Type.IsNumeric() || mayBePoison(v) || m.fit(v.Type) != v.Type })
	m.masked, m.irregular = at.ID != 0, !analysis.AlwaysRuns(m.flow, at) || m.f.Conv != ir.Kernel
}

// mayBePoison reports whether v is of a kind that only the code around it makes safe.
func mayBePoison(v *ir.Value) bool {
	switch v.Op {
	case ir.Poison:
		return true
	case ir.InsertElement:
		n := 0
		for ; v.Op == ir.InsertElement; v = v.Args[0] {
			n++
		}
		return v.Op == ir.Poison && n < v.Type.Len
	case ir.Shuffle:
		return slices.Contains(v.Mask, -1)
	case ir.ZExt, ir.Trunc:
		return mayBePoison(v.Args[0])
	}
	on := v.Operand(ir.PoisonSwitch)
	return on != nil && on.Words[0].Lo != 0
}

// findRows looks for the two rows of a generated kernel.
func (m *mutator) findRows() {
	f := m.f
	if f.Conv != ir.Kernel || len(f.Params) < 2 || f.Params[0].Name != "in" || f.Params[1].Name != "out" {
		return
	}
	var rows [2]row
	for v := range f.Values {
		if v.Op == ir.GEP && v.Args[0].Op == ir.Arg && v.Args[0].Index < 2 && v.Args[1].IsItemID() && v.Stride%16 == 0 {
			rows[v.Args[0].Index].start = v
		}
	}
	for _, a := range inputs.Accesses(f) {
		if a.Param >= len(rows) {
			continue
		}
		r := &rows[a.Param]
		if r.used = max(r.used, a.End); a.Store && (a.Param == 0 || r.start == nil || a.Stride != r.start.Stride) {
			return
		}
	}
	for i, r := range rows {
		if r.start == nil {
			return
		}
		if r.used > maxRow {
			rows[i].used = 16 * m.intn(8)
		}
	}
	m.rows = io{lane: rows[0].start.Args[1], in: rows[0], out: rows[1]}
}

// pin marks what addresses, shift amounts, divisors, lane numbers, assumptions and loop exits depend on.
func (m *mutator) pin() {
	m.pinned = make([]bool, m.f.NumValues())
	whole := make([]bool, len(m.pinned))
	var pin func(v *ir.Value, r inputs.Role)
	pin = func(v *ir.Value, r inputs.Role) { // with no role, past guards too
		if v.IsLiteral() || whole[v.ID] || m.pinned[v.ID] && r != 0 {
			return
		}
		m.pinned[v.ID], whole[v.ID] = true, r == 0
		if r == 0 || !inputs.Guards(v, r) {
			for _, a := range v.Args {
				pin(a, r)
			}
		} else if test := v.Args[0]; v.Op == ir.Select && test.Op == ir.ICmp {
			m.pinned[test.ID] = true
			if x := test.Args[0]; !x.IsLiteral() {
				m.pinned[x.ID] = true
			}
		}
	}
	for v := range m.f.Values {
		if v.Op == ir.ICmp && (inputs.IsCounter(v.Args[0]) || inputs.IsCounter(v.Args[1])) {
			pin(v, inputs.Counts)
		}
		for i, a := range v.Args {
			switch r := v.Role(i); {
			case r&(ir.Uniform|ir.Assumed) != 0, isExactDivision(v):
				pin(a, 0)
				m.pinned[v.ID] = true
			case a.IsCopied():
				m.pinned[a.ID], m.pinned[v.ID] = true, true
			case r == ir.Dividend:
				pin(a, inputs.Divides)
			case inputs.RoleOf(v, i) != 0:
				pin(a, inputs.RoleOf(v, i))
			}
		}
	}
}

func isExactDivision(v *ir.Value) bool { return v.Flags&ir.Exact != 0 && v.Operand(ir.Divisor) != nil }

// dropFlags takes back the promises about integer operands, which an edit may break. An exact
// division keeps its own, since pin holds all that it depends on.
func (m *mutator) dropFlags() {
	for v := range m.f.Values {
		if !isExactDivision(v) {
			v.Flags &= ir.InBounds | ir.Volatile | ir.FastMath | ir.Memcpy | ir.Memmove
		}
	}
}
