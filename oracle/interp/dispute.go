package interp

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// disputed reports whether lanes that parted at a branch could meet in b before they are bound to.
// Whether they do is up to the compiler.
func (w *wave) disputed(b *ir.Block) bool {
	fr := w.frame
	if fr.disputed || fr.parted && fr.unnested[b.ID] {
		return true
	}
	for _, p := range w.paths {
		if p.fork == nil || p.frame != fr {
			continue
		}
		if fr.disputes[p.fork.ID] == nil {
			fr.disputes[p.fork.ID] = fr.disputedBy(p.fork)
		}
		if fr.disputes[p.fork.ID][b.ID] {
			return true
		}
	}
	return false
}

// disputedBy marks the blocks that two sides of a branch reach before its post-dominator.
func (f *function) disputedBy(branch *ir.Block) []bool {
	join := f.flow.Ipdom[branch.ID]
	twice, firstSide := make([]bool, len(f.Blocks)), make([]*ir.Block, len(f.Blocks))
	var visit func(b, side *ir.Block)
	visit = func(b, side *ir.Block) {
		switch {
		case b.ID == join, twice[b.ID], firstSide[b.ID] == side:
			return
		case firstSide[b.ID] == nil:
			firstSide[b.ID] = side
		default:
			twice[b.ID] = true
		}
		for _, next := range b.Succs() {
			visit(next, side)
		}
	}
	for _, side := range branch.Succs() {
		visit(side, side)
	}
	return twice
}

// unnestedBlocks marks the blocks of each cycle that has several entries or several latches. LLVM may
// nest such a cycle as it likes, so lanes that have parted need not be in the same iteration there.
func unnestedBlocks(f *ir.Func, flow *ir.Flow) []bool {
	unnested, position := make([]bool, len(f.Blocks)), make([]int, len(f.Blocks))
	for i, id := range flow.Order {
		position[id] = i
	}
	for _, id := range flow.Order {
		head := f.Blocks[id]
		latches := slices.DeleteFunc(slices.Clone(flow.Preds[id]), func(p *ir.Block) bool { return !flow.Reachable(p) || position[p.ID] < position[id] })
		if !slices.ContainsFunc(latches, func(l *ir.Block) bool { return l != latches[0] || !flow.Dominates(head, l) }) {
			continue
		}
		inCycle, after := reached(f, head, func(b *ir.Block) []*ir.Block { return flow.Preds[b.ID] }), reached(f, head, (*ir.Block).Succs)
		for id := range unnested {
			unnested[id] = unnested[id] || inCycle[id] && after[id]
		}
	}
	return unnested
}

func reached(f *ir.Func, from *ir.Block, edges func(*ir.Block) []*ir.Block) []bool {
	seen := make([]bool, len(f.Blocks))
	for work := []*ir.Block{from}; len(work) > 0; work = work[1:] {
		for _, next := range edges(work[0]) {
			if !seen[next.ID] {
				seen[next.ID], work = true, append(work, next)
			}
		}
	}
	return seen
}
