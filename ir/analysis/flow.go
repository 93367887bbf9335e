// Package analysis works out what holds for a function on every launch: where its lanes go
// together, which values they share, and which bits are known.
package analysis

import "github.com/wavefuzz/wavefuzz/ir"

// Region marks, by ID, the blocks that lanes can reach from a branch before they must all meet again.
// It holds the branch's own block only if that is in a cycle which the branch may leave.
func Region(flow *ir.Flow, branch *ir.Block) []bool {
	inside := make([]bool, len(flow.Preds))
	var visit func(b *ir.Block)
	visit = func(b *ir.Block) {
		for _, s := range b.Succs() {
			if !inside[s.ID] && s.ID != flow.Ipdom[branch.ID] {
				inside[s.ID] = true
				visit(s)
			}
		}
	}
	visit(branch)
	return inside
}

// AlwaysRuns reports whether every lane that enters the function gets to b.
func AlwaysRuns(flow *ir.Flow, b *ir.Block) bool {
	id := 0
	for id >= 0 && id < len(flow.Preds) && id != b.ID {
		id = flow.Ipdom[id]
	}
	return id == b.ID
}
