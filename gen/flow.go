package gen

import "github.com/wavefuzz/wavefuzz/ir"

var flowFamily = family{
	name:   "flow",
	about:  "nested branches, switches, irregular edges and divergent loops, with values and bools that leave them",
	shapes: []shape{anyRegion, anyRegion, anyRegion, escapingBool, arithmetic, choice, extendedCond, usedCarry},
	types: []ir.Type{
		ir.I32, ir.I32, ir.I32, ir.I32, ir.I32, ir.I64, ir.I64, ir.I16, ir.I16, ir.I8,
		ir.Vec(2, 16), ir.Vec(4, 8), ir.Vec(3, 8), ir.Vec(2, 32), ir.Vec(4, 32), ir.Vec(3, 16), ir.Vec(8, 8),
	},
	uniform: []int{0, 20, 50},
	flow:    []int{15, 30},
	merge:   []int{100, 80},
}

func anyRegion(g *generator, t ir.Type) *ir.Value {
	if g.regions >= maxRegions || g.regions > 0 && !g.hasRoom() {
		return bitwise(g, t)
	}
	return pick(g, branch, branch, loop, loop, loop, cases, cases, unstructured, unstructured, twoEntryLoop)(g, t)
}

// escapingBool merges lane masks: a bool leaves a region, and is used after it.
func escapingBool(g *generator, t ir.Type) *ir.Value {
	if g.regions >= maxRegions || g.regions > 0 && !g.hasRoom() {
		return extendedCond(g, t)
	}
	return g.decide(anyRegion(g, ir.I1), t)
}
