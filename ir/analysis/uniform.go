package analysis

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Diverges reports whether an instruction may differ between the lanes of a wave that run it
// together, given which of its operands may. For a phi that also depends on the branches before it.
func Diverges(v *ir.Value, operand func(*ir.Value) bool) bool {
	if v.Op.Is(ir.Divergent | ir.AlwaysUniform) {
		return v.Op.Is(ir.Divergent)
	}
	return slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !a.IsLiteral() && operand(a) })
}

// Divergent marks, by ID, the values that may differ between the lanes of a wave where they are
// used. All others are certain to be uniform.
func Divergent(f *ir.Func, flow *ir.Flow) []bool {
	marks := make([]bool, f.NumValues())
	for i := range f.Args {
		marks[i] = f.PerLane(i)
	}
	marked := func(v *ir.Value) bool { return marks[v.ID] }
	for changed := true; changed; {
		changed = false
		for _, id := range flow.Order {
			b := f.Blocks[id]
			for _, v := range b.Values {
				if marks[v.ID] || !Diverges(v, marked) {
					continue
				}
				if marks[v.ID], changed = true, true; len(v.Blocks) > 1 && v.Op.Is(ir.Terminator) {
					markParted(f, flow, b, marks)
				}
			}
		}
	}
	return marks
}

// markParted marks what lanes disagree on because they part at a branch: the phis where they meet,
// and what they take out of a cycle that they leave on different trips.
func markParted(f *ir.Func, flow *ir.Flow, branch *ir.Block, marks []bool) {
	region := Region(flow, branch)
	for _, b := range f.Blocks {
		// Lanes that get to b by way of one block in the region have not parted at this branch.
		if region[b.ID] && (region[branch.ID] || !region[flow.Idom[b.ID]]) || b.ID == flow.Ipdom[branch.ID] {
			for _, phi := range b.Phis() {
				marks[phi.ID] = true
			}
		}
		if region[b.ID] && region[branch.ID] {
			for _, v := range b.Values {
				marks[v.ID] = marks[v.ID] || !v.Op.Is(ir.Terminator)
			}
		}
	}
}
