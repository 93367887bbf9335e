package ir

import "slices"

// Flow is the shape of a function's control flow. Its slices go by block ID.
type Flow struct {
	// Preds has an entry for each edge into a block.
	Preds [][]*Block
	// Order is the IDs of the reachable blocks, in reverse post-order.
	Order []int
	// Idom is each block's immediate dominator: itself for the entry, and -1 if it is unreachable.
	Idom []int
	// Ipdom is each block's immediate post-dominator: len(Blocks) where that is the function's
	// end, and -1 if the block never gets there.
	Ipdom []int
}

// Flow analyzes a numbered function.
func (f *Func) Flow() *Flow {
	end := len(f.Blocks)
	flow := &Flow{Preds: make([][]*Block, end)}
	forward, backward := make([][]int, end+1), make([][]int, end+1)
	edge := func(from, to int) {
		forward[from], backward[to] = append(forward[from], to), append(backward[to], from)
	}
	for _, b := range f.Blocks {
		for _, s := range b.Succs() {
			flow.Preds[s.ID] = append(flow.Preds[s.ID], b)
			edge(b.ID, s.ID)
		}
		if len(b.Succs()) == 0 {
			edge(b.ID, end)
		}
	}
	flow.Idom, flow.Order = dominators(0, forward, backward)
	flow.Order = slices.DeleteFunc(flow.Order, func(id int) bool { return id == end })
	flow.Ipdom, _ = dominators(end, backward, forward)
	return flow
}

// Reachable reports whether some path leads from the entry to b.
func (f *Flow) Reachable(b *Block) bool { return f.Idom[b.ID] >= 0 }

// Dominates reports whether every path to b passes a. That holds for a itself.
func (f *Flow) Dominates(a, b *Block) bool {
	id := b.ID
	for id > 0 && id != a.ID {
		id = f.Idom[id]
	}
	return id == a.ID || id < 0
}

// dominators iterates to a fixed point, in the way of Cooper, Harvey and Kennedy.
func dominators(root int, succs, preds [][]int) (idom, order []int) {
	rank := make([]int, len(succs)) // place in post-order, from 1
	var visit func(n int)
	visit = func(n int) {
		rank[n] = -1
		for _, s := range slices.Backward(succs[n]) {
			if rank[s] == 0 {
				visit(s)
			}
		}
		order = append(order, n)
		rank[n] = len(order)
	}
	visit(root)
	slices.Reverse(order)

	idom = slices.Repeat([]int{-1}, len(succs))
	idom[root] = root
	meet := func(a, b int) int {
		for a != b {
			if rank[a] < rank[b] {
				a = idom[a]
			} else {
				b = idom[b]
			}
		}
		return a
	}
	for changed := true; changed; {
		changed = false
		for _, n := range order[1:] {
			best := -1
			for _, p := range preds[n] {
				switch {
				case idom[p] < 0:
				case best < 0:
					best = p
				default:
					best = meet(best, p)
				}
			}
			changed = changed || idom[n] != best
			idom[n] = best
		}
	}
	return idom, order
}
