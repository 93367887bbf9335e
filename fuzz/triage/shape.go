package triage

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/ir"
)

// shape is the form of a reproducer's result: a tree of operations over inputs and constants.
// A match only says where to look. Whether that part of a kernel is miscompiled is then tested.
type shape struct {
	op     ir.Op // ir.Arg for any value, ir.Const for any constant
	bits   int   // 0 for any odd width
	vector bool
	float  bool
	detail int // an extractvalue's field, or whether a compare is signed
	args   []*shape
	// opaque matches any phi, call or computed load. What matters about those is more than their operands.
	opaque bool
	// tried counts the matches of a whole shape that were compiled alone, and wrong those that failed.
	tried, wrong int
}

func (p *shape) record(isWrong bool) {
	if p.tried++; isWrong {
		p.wrong++
	}
}

// odds guesses whether a match of so many values is wrong. At first, the larger it is, the likelier.
func (p *shape) odds(size int) float64 {
	return (float64(p.wrong) + float64(min(size, 5))/10) / float64(p.tried+1)
}

const maxShapeNodes = 100

func headOf(v *ir.Value) shape {
	head := shape{op: v.Op, bits: v.Type.First().Bits, vector: v.Type.First().IsVec(), float: v.Type.First().IsFloat()}
	if isOdd(v.Type.First()) {
		head.bits = 0
	}
	switch v.Op {
	case ir.Or, ir.Xor:
		head.op = ir.And
	case ir.FShr:
		head.op = ir.FShl
	case ir.SRem:
		head.op = ir.SDiv
	case ir.URem:
		head.op = ir.UDiv
	case ir.Sub:
		head.op = ir.Add
	case ir.ExtractValue:
		if head.detail = v.Index; isOfSum(v) {
			head.op, head.detail = [...]ir.Op{ir.Add, ir.UAddO}[v.Index], 0
		}
	case ir.ICmp:
		if v.Pred.Signed() {
			head.detail = 1
		}
	}
	return head
}

// isOfSum reports whether v is the value or the flag of an addition or a subtraction with overflow.
// Each is one node of a shape, since a backend makes the same of all their spellings.
func isOfSum(v *ir.Value) bool {
	return v.Op == ir.ExtractValue && ir.UAddO <= v.Args[0].Op && v.Args[0].Op <= ir.SSubO
}

// nodeOf gives the values that v's node stands for, and its operands.
func nodeOf(v *ir.Value) (values, operands []*ir.Value) {
	if isOfSum(v) {
		return []*ir.Value{v, v.Args[0]}, v.Args[0].Args
	}
	return []*ir.Value{v}, v.Args
}

func (p *shape) adds() bool { return p.op == ir.Add || p.op == ir.UAddO }

// isAdapter reports whether v only brings an input to a width that memory does not hold.
func isAdapter(v *ir.Value) bool {
	return (v.Op == ir.Trunc && isOdd(v.Type) || v.Op == ir.ICmp && v.Pred <= ir.NE && v.Args[1].Op == ir.Const) && !reduce.IsCore(v.Args[0])
}

// shapeOf is nil for a reproducer that computes nothing, or too much.
func shapeOf(f *ir.Func) *shape {
	root := reduce.Root(f)
	for v := range f.Values { // an extension from a width that memory holds is part of the bug
		if v.Op == ir.ZExt && v.Args[0] == root && root.Type.Bits > 1 && !isOdd(root.Type) {
			root = v
		}
	}
	nodes := 0
	var build func(v *ir.Value, above []*ir.Value) *shape
	build = func(v *ir.Value, above []*ir.Value) *shape {
		switch nodes++; {
		case v.Op == ir.Const:
			return &shape{op: ir.Const}
		case v == root && resultOf(v).Op == ir.Call, v == root && isComputedLoad(v), v.Op == ir.Phi:
			return &shape{op: resultOf(v).Op, opaque: true}
		case !reduce.IsCore(v), v != root && isAdapter(v), slices.Contains(above, v), nodes > maxShapeNodes:
			return &shape{op: ir.Arg}
		}
		p := headOf(v)
		_, operands := nodeOf(v)
		for _, a := range operands {
			arg := build(a, append(above, v))
			if arg.op == ir.Const && p.adds() { // that an addend is constant seldom matters
				arg.op = ir.Arg
			}
			p.args = append(p.args, arg)
		}
		return &p
	}
	if p := build(root, nil); (len(p.args) > 0 || p.opaque) && nodes <= maxShapeNodes {
		return p
	}
	return nil
}

// resultOf is the call of whose result v is a field, or else v.
func resultOf(v *ir.Value) *ir.Value {
	if v.Op == ir.ExtractValue && v.Args[0].Op == ir.Call {
		return v.Args[0]
	}
	return v
}

// cover is the values that a shape matched.
type cover struct{ inner, leaves []*ir.Value }

// join adds another match at the same root. Either may have the branch that the bug needs.
func (c *cover) join(other cover) {
	for _, v := range other.inner {
		if !slices.Contains(c.inner, v) {
			c.inner = append(c.inner, v)
		}
	}
	c.leaves = append(c.leaves, other.leaves...)
}

func (p *shape) match(v *ir.Value, c *cover) bool {
	switch p.op {
	case ir.Const:
		return v.Op == ir.Const
	case ir.Arg:
		c.leaves = append(c.leaves, v)
		return true
	}
	if p.opaque {
		c.inner, c.leaves = append(c.inner, v), append(c.leaves, resultOf(v).Args...)
		return resultOf(v).Op == p.op && (p.op != ir.Load || isComputedLoad(v))
	}
	// A vector may be split into scalars, but not the other way round.
	head := headOf(v)
	if head.op != p.op || head.bits != p.bits || head.float != p.float || head.detail != p.detail || p.vector && !head.vector {
		return false
	}
	values, operands := nodeOf(v)
	c.inner = append(c.inner, values...)
	before := *c
	if slices.EqualFunc(p.args, operands, func(p *shape, a *ir.Value) bool { return p.match(a, c) }) {
		return true
	}
	*c = before
	return (v.Op.Is(ir.Commutes) || v.Op == ir.ICmp || p.adds()) && p.args[0].match(operands[1], c) && p.args[1].match(operands[0], c)
}

// inputs are the leaves that something must stand in for, to take the match out of its function.
func (c *cover) inputs() (inputs []*ir.Value) {
	for _, v := range c.leaves {
		if !v.IsLiteral() && v.Op != ir.Arg && !v.Op.Is(ir.HasDim) && v.Type.IsNumeric() && !slices.Contains(c.inner, v) && !slices.Contains(inputs, v) {
			inputs = append(inputs, v)
		}
	}
	return inputs
}

// feeding lists, in order, the instructions whose values flow into a store. If there is no store,
// or it is not the only way that data can take, that is all of them.
func feeding(f *ir.Func, store *ir.Value) []*ir.Value {
	feeds, all := map[*ir.Value]bool{}, store == nil
	var mark func(v *ir.Value)
	mark = func(v *ir.Value) {
		if all = all || v.Op == ir.Phi || v.Op == ir.Alloca; !feeds[v] {
			feeds[v] = true
			for _, a := range v.Args {
				mark(a)
			}
		}
	}
	if store != nil {
		mark(store)
	}
	return slices.DeleteFunc(slices.Collect(f.Values), func(v *ir.Value) bool { return !all && !feeds[v] || !v.Type.IsNumeric() })
}

func (p *shape) equal(q *shape) bool {
	return p.op == q.op && p.bits == q.bits && p.vector == q.vector && p.float == q.float && p.detail == q.detail && slices.EqualFunc(p.args, q.args, (*shape).equal)
}
