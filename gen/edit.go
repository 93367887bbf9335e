package gen

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
)

// An edit changes or adds code at an instruction, and reports whether it could.
type edit func(m *mutator, v *ir.Value) bool

var (
	sameSizeEdits = []edit{changeOperation, changeOperation, changeConstant, changeConstant, changeConstant, swapOperands, bypass, dropStore}
	growingEdits  = []edit{replaceOperand, replaceOperand, flipUniformity, changeWidth, addUse, spliceOperand, spliceOperand, spliceResult}
	shrinkEdits   = []edit{bypass, dropStore, dropStore}
)

// isFree reports whether operand i of v may be any value of its type.
func isFree(v *ir.Value, i int) bool {
	touchy, r := inputs.TouchyOperand(v)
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
