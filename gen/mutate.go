package gen

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

const (
	maxMutant = 90  // instructions past which a function only shrinks or stays
	maxRow    = 192 // bytes past which a mutant's new loads and stores reuse a row's room
)

// An edit changes or adds code at an instruction, and reports whether it could.
type edit func(m *mutator, v *ir.Value) bool

var (
	sameSizeEdits = []edit{changeOperation, changeOperation, changeConstant, changeConstant, changeConstant, swapOperands, bypass, dropStore}
	growingEdits  = []edit{replaceOperand, replaceOperand, flipUniformity, changeWidth, addUse, spliceOperand, spliceOperand, spliceResult}
	shrinkEdits   = []edit{bypass, dropStore, dropStore}
)

// A mutator is a generator at work in the middle of a finished function.
type mutator struct {
	generator
	f      *ir.Func
	flow   *ir.Flow
	rows   io
	pinned []bool // by ID: the values that keep the function defined, such as guards and addresses
}

// Mutate returns a copy of f with a few changes. It does not write to f, which may be any function
// that passes ir.Verify. One with nothing to change comes back as it is.
func Mutate(src *Source, f *ir.Func, t Target) *ir.Func {
	f = f.Clone()
	for range pick(src, 1, 1, 2, 3) {
		m := newMutator(src, f, t)
		edits := pick(src, sameSizeEdits, growingEdits)
		if f.Len() > maxMutant {
			edits = pick(src, shrinkEdits, sameSizeEdits)
		}
		m.try(edits)
		f.Sweep()
	}
	return f
}

func newMutator(src *Source, f *ir.Func, t Target) *mutator {
	m := &mutator{generator: generator{Source: src, target: t}, f: f, flow: f.Flow()}
	m.drawWeights(&mixedFamily)
	m.regions, m.split, m.reuse = maxRegions, 0, 70 // no new blocks, and few new inputs
	m.pin()
	m.facts = make([]fact, f.NumValues())
	for i, a := range f.Args {
		m.facts[i] = unknown(a.Type)
		m.facts[i].uniform, m.facts[i].input = !f.PerLane(i), true
	}
	for _, id := range m.flow.Order {
		for _, v := range f.Blocks[id].Values {
			// Bits are not relied on, since a later edit may change them. Uniformity is, and pin keeps it.
			fact := unknown(v.Type)
			fact.uniform, fact.input, fact.used = id == 0 && m.isUniform(v), v.Op == ir.Load, true
			m.facts[v.ID] = fact
		}
	}
	m.budget = len(m.facts) + 12
	m.findRows()
	return m
}

// try makes the first edit that works at a random place.
func (m *mutator) try(edits []edit) {
	for range 40 {
		b := m.f.Blocks[pick(m, m.flow.Order...)]
		if m.coin() { // long blocks are likelier
			if other := m.f.Blocks[pick(m, m.flow.Order...)]; len(other.Values) > len(b.Values) {
				b = other
			}
		}
		if v := pick(m, b.Values...); !m.pinned[v.ID] && v.Op != ir.Phi {
			if m.moveTo(b, v); pick(m, edits...)(m, v) {
				m.dropStaleFlags(v)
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
	m.io = io{}
	if rows := m.rows; rows.lane != nil && slices.Contains(m.pool, rows.in.start) && slices.Contains(m.pool, rows.out.start) {
		m.io = rows
	}
	m.pool = slices.DeleteFunc(m.pool, func(v *ir.Value) bool { return !v.Type.IsInt() || mayBePoison(v) || m.fit(v.Type) != v.Type })
	// All lanes meet again only in the blocks that post-dominate the entry.
	id := 0
	for id >= 0 && id < len(m.f.Blocks) && id != at.ID {
		id = m.flow.Ipdom[id]
	}
	m.masked, m.irregular = at.ID != 0, id != at.ID || m.f.Conv != ir.Kernel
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
	case ir.Ctlz, ir.Cttz:
		return v.Args[1].Words[0].Lo != 0
	case ir.ZExt, ir.Trunc:
		return mayBePoison(v.Args[0])
	}
	return false
}

// findRows looks for the two rows of a generated kernel.
func (m *mutator) findRows() {
	f := m.f
	if f.Conv != ir.Kernel || len(f.Params) < 2 || f.Params[0].Name != "in" || f.Params[1].Name != "out" {
		return
	}
	var rows [2]row
	ss := make(spans, f.NumValues())
	ss[0], ss[1] = span{param: 1}, span{param: 2}
	for v := range f.Values {
		ss[v.ID] = ss.derive(v)
		if v.Op == ir.GEP && v.Args[0].Op == ir.Arg && v.Args[0].N < 2 && v.Args[1].Op == ir.LaneID && v.N%16 == 0 {
			rows[v.Args[0].N].start = v
		}
		if a, ok := ss.access(v); ok && a.param > 0 {
			r := &rows[a.param-1]
			if r.used = max(r.used, a.hi+a.typ.Size()); !a.load && (a.param == 1 || r.start == nil || a.stride != r.start.N) {
				return
			}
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

// pin marks what addresses, shift amounts, divisors, lane numbers, assumptions and loop exits hang on.
func (m *mutator) pin() {
	m.pinned = make([]bool, m.f.NumValues())
	whole := make([]bool, len(m.pinned))
	var pin func(v *ir.Value, r role)
	pin = func(v *ir.Value, r role) { // with no role, past guards too
		if v.IsLiteral() || whole[v.ID] || m.pinned[v.ID] && r != 0 {
			return
		}
		m.pinned[v.ID], whole[v.ID] = true, r == 0
		if r == 0 || !guards(v, r) {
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
		switch i, r := touchyOperand(v); {
		case v.Op == ir.ReadLane:
			pin(v.Args[1], 0)
		case v.Op == ir.WriteLane, v.Op == ir.InverseBallot, v.Op == ir.Assume, v.Flags&ir.Exact != 0 && isDivision(v.Op):
			for _, a := range v.Args[:min(len(v.Args), 2)] {
				pin(a, 0)
			}
			m.pinned[v.ID] = true
		case v.Op == ir.SDiv || v.Op == ir.SRem:
			pin(v.Args[0], divides)
			pin(v.Args[1], divides)
		case v.Op == ir.UBFE || v.Op == ir.SBFE:
			pin(v.Args[1], shifts)
			pin(v.Args[2], shifts)
		case v.Op == ir.ICmp && (isCounter(v.Args[0]) || isCounter(v.Args[1])):
			pin(v, counts)
		case r != 0:
			pin(v.Args[i], r)
		}
	}
}

// dropStaleFlags takes from everything that v feeds the promises that its change may have broken.
func (m *mutator) dropStaleFlags(v *ir.Value) {
	stale := map[*ir.Value]bool{v: true}
	for grew := true; grew; {
		grew = false
		for u := range m.f.Values {
			if !stale[u] && (u.Op == ir.Load || slices.ContainsFunc(u.Args, func(a *ir.Value) bool { return stale[a] && a.Type.Kind != ir.KindPtr })) {
				stale[u], grew = true, true
			}
		}
	}
	for u := range m.f.Values {
		if stale[u] {
			if u.Flags &= ir.InBounds | ir.Volatile; u.Op == ir.Abs {
				u.Args[1] = boolean(false)
			}
		}
	}
}

// isFree reports whether operand i of v may be any value of its type.
func isFree(v *ir.Value, i int) bool {
	touchy, r := touchyOperand(v)
	switch {
	case !v.Args[i].Type.IsInt() || v.IsFixed(i) || r != 0 && i >= touchy:
		return v.Op == ir.WriteLane && i == 2
	case v.Op == ir.SDiv, v.Op == ir.SRem, v.Op == ir.CondBr:
		return false
	}
	return v.Args[i].Op != ir.Poison && !mayBePoison(v)
}

// freeOperand is the place of such an operand, or nil.
func (m *mutator) freeOperand(v *ir.Value) **ir.Value {
	if len(v.Args) == 0 {
		return nil
	}
	if i := m.intn(len(v.Args)); isFree(v, i) && m.target.holds(v.Args[i].Type) && v.Args[i].Type.Len <= 16 {
		return &v.Args[i]
	}
	return nil
}

// kindred are the operations that can stand in for each other on the same operands.
var kindred = [][]ir.Op{
	{ir.Add, ir.Sub, ir.Mul, ir.And, ir.Or, ir.Xor, ir.SMin, ir.SMax, ir.UMin, ir.UMax, ir.UAddSat, ir.SAddSat, ir.USubSat, ir.SSubSat},
	{ir.Shl, ir.LShr, ir.AShr}, {ir.UDiv, ir.URem}, {ir.SDiv, ir.SRem}, {ir.ZExt, ir.SExt}, {ir.FShl, ir.FShr},
	{ir.UAddO, ir.USubO, ir.SAddO, ir.SSubO, ir.UMulO, ir.SMulO}, {ir.Ctlz, ir.Cttz}, {ir.CtPop, ir.BitReverse, ir.Freeze},
	{ir.UShlSat, ir.SShlSat}, {ir.SCmp, ir.UCmp}, {ir.UBFE, ir.SBFE}, {ir.MulU24, ir.MulI24, ir.MulHiU24, ir.MulHiI24},
	{ir.UDot2, ir.SDot2}, {ir.UDot4, ir.SDot4}, {ir.MbcntLo, ir.MbcntHi},
	{ir.ReduceAdd, ir.ReduceMul, ir.ReduceAnd, ir.ReduceOr, ir.ReduceXor, ir.ReduceSMin, ir.ReduceSMax, ir.ReduceUMin, ir.ReduceUMax},
	{ir.WaveUMin, ir.WaveUMax, ir.WaveSMin, ir.WaveSMax, ir.WaveAdd, ir.WaveAnd, ir.WaveOr, ir.WaveXor},
}

func changeOperation(m *mutator, v *ir.Value) bool {
	switch v.Op {
	case ir.ICmp:
		v.Pred = (v.Pred + ir.Pred(m.between(1, int(ir.NumPreds)-1))) % ir.NumPreds
		return true
	case ir.Shuffle:
		v.Mask = slices.Clone(v.Mask)
		v.Mask[m.intn(len(v.Mask))] = m.intn(v.Args[0].Type.Len)
		return true
	}
	for _, ops := range kindred {
		i := slices.Index(ops, v.Op)
		if i < 0 || v.Type.Bits == 1 && m.target.SPIRV {
			continue
		}
		// A neighbour in the row is the nearest miss.
		if op := ops[(i+pick(m, 1, len(ops)-1, m.intn(len(ops))))%len(ops)]; op != v.Op && m.target.has(op) && !m.avoids(op, v.Args[0].Type) {
			v.Op = op
			return true
		}
	}
	return false
}

func changeConstant(m *mutator, v *ir.Value) bool {
	i := slices.IndexFunc(v.Args, func(a *ir.Value) bool { return a.Op == ir.Const })
	if i < 0 {
		return false
	}
	old := v.Args[i]
	t, k := old.Type, old.Words[0].Lo
	switch {
	case isShift(v.Op) && i == 1:
		v.Args[i] = ir.ConstOf(t, int64(min(pick(m, m.position(t.Bits), int(k&127)+1, max(int(k&127)-1, 0)), t.Bits-1)))
	case isDivision(v.Op) && i == 1:
		_, v.Args[i] = m.divisors(v.Op, v.Args[0], m.divisor(t))
	case !isFree(v, i):
		return false
	default:
		words := slices.Clone(old.Words)
		words[m.intn(len(words))].Lo = pick(m, k+1, k-1, ^k, k<<1, k>>1, k<<8, k^1<<m.intn(min(t.Bits, 64)), m.limit(min(t.Bits, 64)))
		v.Args[i] = pick(m, ir.ConstWords(t, words...), m.constant(t))
	}
	return !ir.Same(old, v.Args[i])
}

func swapOperands(_ *mutator, v *ir.Value) bool {
	i := 0
	if v.Op == ir.Select {
		i = 1
	}
	if len(v.Args) < i+2 || !isFree(v, i) || !isFree(v, i+1) || v.Args[i].Type != v.Args[i+1].Type || v.Op.Is(ir.Effect) {
		return false
	}
	v.Args[i], v.Args[i+1] = v.Args[i+1], v.Args[i]
	return true
}

// bypass replaces an operand by one of its own operands.
func bypass(m *mutator, v *ir.Value) bool {
	a := m.freeOperand(v)
	if a == nil || len((*a).Args) == 0 || (*a).Op == ir.Phi {
		return false
	}
	inner := pick(m, (*a).Args...)
	if inner.Type != (*a).Type || inner.IsLiteral() || mayBePoison(inner) {
		return false
	}
	*a = inner
	return true
}

// dropStore removes a store to a buffer, unless it is one of the last few.
func dropStore(m *mutator, v *ir.Value) bool {
	visible := func(v *ir.Value) bool { return v.Op == ir.Store && v.Args[1].Type.Space != ir.Private }
	stores := 0
	for u := range m.f.Values {
		if visible(u) {
			stores++
		}
	}
	if !visible(v) || stores < 3 && (stores < 2 || m.f.Len() <= maxMutant) {
		return false
	}
	m.b.Block.Values = slices.DeleteFunc(m.b.Block.Values, func(u *ir.Value) bool { return u == v })
	return true
}

// rewrite replaces a free operand of v by what change gives for it. It keeps a uniform one uniform.
func (m *mutator) rewrite(v *ir.Value, change func(old *ir.Value) *ir.Value) bool {
	a := m.freeOperand(v)
	if a == nil {
		return false
	}
	m.scalar, m.last = !(*a).IsLiteral() && m.fact(*a).uniform, *a
	*a = m.convert(change(*a), (*a).Type)
	return true
}

func replaceOperand(m *mutator, v *ir.Value) bool {
	return m.rewrite(v, func(old *ir.Value) *ir.Value { return pick(m, m.operand, m.rangedOperand)(old.Type) })
}

// flipUniformity gives an operation a uniform input in place of a divergent one, or the reverse.
func flipUniformity(m *mutator, v *ir.Value) bool {
	return m.rewrite(v, func(old *ir.Value) *ir.Value {
		if m.scalar = !m.scalar; m.scalar && m.target.crosses(old.Type) && m.can(ir.ReadFirstLane) && m.coin() {
			return m.op(ir.ReadFirstLane, old)
		}
		return m.input(old.Type)
	})
}

// changeWidth does an operand's operation at another width.
func changeWidth(m *mutator, v *ir.Value) bool {
	return m.rewrite(v, func(old *ir.Value) *ir.Value {
		width := pick(m, 16, 64, 32, 8)
		if !slices.Contains(kindred[0], old.Op) {
			return m.cast(old, width)
		}
		return m.op(old.Op, m.cast(old.Args[0], width), m.cast(old.Args[1], width))
	})
}

// spliceOperand passes an operand through a shape of any family.
func spliceOperand(m *mutator, v *ir.Value) bool {
	return m.rewrite(v, func(old *ir.Value) *ir.Value {
		if t := old.Type; t.Bits >= 8 && m.fit(t) == t {
			m.forced = old
			return m.play(card{pick(m, m.deck()...).shape, t})
		}
		return m.statement(m.own)
	})
}

func spliceResult(m *mutator, v *ir.Value) bool {
	return m.show(v, func() *ir.Value { return m.statement(m.own) })
}

// addUse gives a value one more use, which stops the combines that need a single one.
func addUse(m *mutator, v *ir.Value) bool {
	x := m.find(func(_ *ir.Value, f fact) bool { return !f.input })
	return x != nil && m.show(v, func() *ir.Value { return x })
}

// show makes a value observable: by a store of its own, or else through what v stores or returns.
func (m *mutator) show(v *ir.Value, value func() *ir.Value) bool {
	if m.out.start != nil {
		m.store(value())
		return true
	}
	return (v.Op == ir.Store || v.Op == ir.Ret) && m.rewrite(v, func(old *ir.Value) *ir.Value {
		return m.op(ir.Xor, old, m.convert(value(), old.Type))
	})
}
