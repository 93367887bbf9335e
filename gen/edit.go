package gen

import (
	"slices"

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
	return v.Args[i].Type.IsNumeric() && v.Role(i) == 0 && v.Args[i].Op != ir.Poison && !mayBePoison(v)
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

// kindred has, for each operation, those that can stand in for it on the same operands.
var kindred = func() (kin [ir.NumOps][]ir.Op) {
	const nature = ir.CrossLane | ir.Divergent | ir.AlwaysUniform | ir.Partial | ir.Approximate
	for op := range ir.NumOps {
		for other := range ir.NumOps {
			if a, b := op.Info(), other.Info(); a.Scheme != nil && a.Scheme == b.Scheme && (a.Traits^b.Traits)&nature == 0 && !op.Is(ir.Effect|ir.Dispatch) {
				kin[op] = append(kin[op], other)
			}
		}
	}
	return kin
}()

func changeOperation(m *mutator, v *ir.Value) bool {
	switch v.Op {
	case ir.ICmp:
		v.Pred = (v.Pred + ir.Pred(m.between(1, int(ir.NumPreds)-1))) % ir.NumPreds
		return true
	case ir.FCmp:
		v.FPred ^= pick(m, ir.Unordered, ir.Equal, ir.Less|ir.Greater, ir.NumFPreds-1)
		return true
	case ir.Shuffle:
		v.Mask = slices.Clone(v.Mask)
		v.Mask[m.intn(len(v.Mask))] = m.intn(v.Args[0].Type.Len)
		return true
	}
	ops := kindred[v.Op]
	if len(ops) == 0 || mayBePoison(v) || v.Type.Bits == 1 && m.target.SPIRV {
		return false
	}
	// A neighbour in the table is the nearest miss.
	op := ops[(slices.Index(ops, v.Op)+pick(m, 1, len(ops)-1, m.intn(len(ops))))%len(ops)]
	if op == v.Op || !m.target.hasAt(op, v.Type) || m.avoids(op, v.Args[0].Type) {
		return false
	}
	v.Op = op
	v.Flags &= v.AllowedFlags()
	return true
}

func changeConstant(m *mutator, v *ir.Value) bool {
	i := slices.IndexFunc(v.Args, func(a *ir.Value) bool { return a.Op == ir.Const })
	if i < 0 {
		return false
	}
	old := v.Args[i]
	t, k := old.Type, old.Words[0].Lo
	switch {
	case v.Role(i) == ir.ShiftAmount && v.Op.Info().Form == ir.FormBinary:
		v.Args[i] = ir.ConstOf(t, int64(min(pick(m, m.position(t.Bits), int(k&127)+1, max(int(k&127)-1, 0)), t.Bits-1)))
	case v.Role(i) == ir.Divisor:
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
	return m.rewrite(v, func(old *ir.Value) *ir.Value {
		if old.Type.IsFloat() {
			return m.floatOperand(old.Type)
		}
		return pick(m, m.operand, m.rangedOperand)(old.Type)
	})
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
		resize, peer := func(x *ir.Value) *ir.Value { return m.cast(x, width) }, ir.Add
		if old.Type.IsFloat() {
			other := m.otherFloat(old.Type)
			resize, peer = func(x *ir.Value) *ir.Value { return m.refloat(x, other) }, ir.FAdd
		}
		if !slices.Contains(kindred[peer], old.Op) {
			return resize(old)
		}
		return m.op(old.Op, resize(old.Args[0]), resize(old.Args[1]))
	})
}

// spliceOperand passes an operand through a shape of any family.
func spliceOperand(m *mutator, v *ir.Value) bool {
	return m.rewrite(v, func(old *ir.Value) *ir.Value {
		if t := old.Type; t.Bits >= 8 && m.fit(t) == t {
			m.forced = old
			return m.play(move{m.suited(pick(m, m.moves()...), t).shape, t})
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
		if old.Type.IsFloat() {
			return m.op(ir.FAdd, old, m.convert(value(), old.Type))
		}
		return m.op(ir.Xor, old, m.convert(value(), old.Type))
	})
}
