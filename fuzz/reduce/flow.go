package reduce

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// takeBranch always takes one edge, or returns instead.
var takeBranch = &kind{
	ways: func(v *ir.Value) int {
		if v.Op != ir.CondBr && v.Op != ir.Switch {
			return 0
		}
		return len(v.Blocks) + 1
	},
	apply: func(d *draft, t target) bool {
		switch {
		case t.Op == ir.Br || t.Op == ir.Ret:
			return false
		case t.n < len(t.Blocks):
			t.Op, t.Args, t.Blocks = ir.Br, nil, []*ir.Block{t.Blocks[t.n]}
		case d.Result == ir.Void:
			t.Op, t.Args, t.Blocks = ir.Ret, nil, nil
		}
		d.tidyFlow()
		return true
	},
}

// oneCase makes a two-way branch of a switch.
var oneCase = &kind{
	stage: changesValues,
	ways: func(v *ir.Value) int {
		if v.Op != ir.Switch {
			return 0
		}
		return len(v.Blocks) - 1
	},
	apply: func(d *draft, t target) bool {
		if t.Op != ir.Switch {
			return false
		}
		taken := d.Before(t.Value).ICmp(ir.EQ, t.Args[0], t.Args[t.n+1])
		t.Op, t.Args, t.Blocks = ir.CondBr, []*ir.Value{taken}, []*ir.Block{t.Blocks[t.n+1], t.Blocks[0]}
		d.tidyFlow()
		return true
	},
}

// tidy only clears up, which is also how unused parameters go when no other edit is left.
var tidy = &kind{ways: once(func(v *ir.Value) bool { return v.Op == ir.Ret }), apply: func(d *draft, _ target) bool {
	d.tidyFlow()
	return true
}}

// tidyFlow drops the blocks and phi inputs that no edge leads to, and joins blocks in a row.
func (d *draft) tidyFlow() {
	for changed := true; changed; {
		d.Number()
		flow := d.Flow()
		d.Blocks = slices.DeleteFunc(d.Blocks, func(b *ir.Block) bool { return !flow.Reachable(b) })
		for _, b := range d.Blocks {
			flow.Preds[b.ID] = slices.DeleteFunc(flow.Preds[b.ID], func(p *ir.Block) bool { return !flow.Reachable(p) })
			d.trimPhis(b, flow.Preds[b.ID])
		}
		changed = slices.ContainsFunc(slices.Clone(d.Blocks), func(b *ir.Block) bool { return d.absorb(b, flow) || d.skipEmpty(b) })
	}
}

func (d *draft) trimPhis(b *ir.Block, preds []*ir.Block) {
	for _, phi := range slices.Clone(b.Phis()) {
		args, from := phi.Args, phi.Blocks
		phi.Args, phi.Blocks = nil, nil
		for _, p := range preds {
			phi.AddEdge(args[slices.Index(from, p)], p)
		}
		if len(preds) == 1 {
			d.Replace(phi, phi.Args[0])
			b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool { return v == phi })
		}
	}
}

// absorb joins b with the block that only it jumps to.
func (d *draft) absorb(b *ir.Block, flow *ir.Flow) bool {
	if b.Terminator().Op != ir.Br || len(flow.Preds[b.Succs()[0].ID]) != 1 {
		return false
	}
	next := b.Succs()[0]
	b.Values = append(b.Values[:len(b.Values)-1], next.Values...)
	d.Blocks = slices.DeleteFunc(d.Blocks, func(other *ir.Block) bool { return other == next })
	b.TakeEdgesOf(next)
	return true
}

// skipEmpty points one of b's edges past a block that only jumps on, where no phi minds.
func (d *draft) skipEmpty(b *ir.Block) bool {
	isEmpty := func(b *ir.Block) bool { return b.Values[0].Op == ir.Br }
	for i, succ := range b.Succs() {
		if isEmpty(succ) && !isEmpty(succ.Succs()[0]) && len(succ.Succs()[0].Phis()) == 0 {
			b.Succs()[i] = succ.Succs()[0]
			return true
		}
	}
	return false
}
