package inputs

import (
	"cmp"
	"math/rand/v2"

	"github.com/wavefuzz/wavefuzz/ir"
)

// grid is the shape of a launch.
type grid struct{ local, groups ir.Dim }

// width is the number of work-items in a row of the grid.
func (g grid) width() int { return g.local.Size(0) * g.groups.Size(0) }

func (g grid) items() int { return g.local.Count() * g.groups.Count() }

// batch is some launches that share a grid, and so the sizes of their buffers.
type batch struct {
	grid
	launches int
	// fewest, if not 0, lets launches run only that many of their one wave's lanes.
	fewest int
	// thin has most launches run few lanes.
	thin bool
}

// usualItems bounds a grid, unless the function demands more.
const usualItems = 512

// dependence is what of the grid a kernel can tell.
type dependence struct {
	local, groups [3]bool
	// onGrid says that it is written for more than a row of one wave.
	onGrid bool
}

func dependenceOf(f *ir.Func, wave int) (d dependence) {
	d.onGrid = f.GroupLimit() > wave
	for v := range f.Module().Values {
		switch v.Op {
		case ir.LocalID, ir.LocalSize:
			d.local[v.Dim] = true
		case ir.GroupID, ir.NumGroups:
			d.groups[v.Dim] = true
		case ir.GlobalID, ir.GlobalSize:
			d.local[v.Dim], d.groups[v.Dim] = true, true
		}
		d.onGrid = d.onGrid || v.Op.Is(ir.Dispatch|ir.Synchronizes) && !v.IsItemID()
	}
	return d
}

// isFloatWork reports whether f computes with floats, and in each lane on its own. Lanes are then
// only more samples, and dear ones: in a campaign, the next kernel finds more than they would.
func isFloatWork(f *ir.Func) (floats bool) {
	for v := range f.Values {
		if floats = floats || v.Type.IsFloat(); v.Op.Is(ir.CrossLane) || v.Op == ir.AtomicRMW {
			return false
		}
	}
	return floats
}

// planBatches shares the launches out. A kernel that only asks for its work-item's number gets several
// waves in later rounds alone, so a campaign pays for them only where they are likely to matter.
func planBatches(f *ir.Func, wave, round int, r *rand.Rand) []batch {
	oneWave := batch{grid{local: ir.Dim{min(wave, cmp.Or(f.GroupLimit(), wave))}}, numLaunches, 1, round == 0 && isFloatWork(f)}
	if f.Conv != ir.Kernel {
		return []batch{oneWave}
	}
	d, required := dependenceOf(f, wave), f.GroupSize != [3]int{} || f.MinGroupSize > wave
	larger := func(launches int) batch {
		g := d.pickGrid(f, wave, r)
		// A larger launch tries more inputs, so fewer will do.
		return batch{grid: g, launches: min(launches, max(launches*2*wave/g.items(), launches/3))}
	}
	oneWave.fewest = min(max(f.MinGroupSize, 1), oneWave.local[0])
	switch {
	case required:
		return []batch{larger(numLaunches / 2), larger(numLaunches / 2)}
	case d.onGrid:
		oneWave.launches = numLaunches / 2
		return []batch{oneWave, larger(4), larger(4)}
	case round > 0 && d.local[0]:
		return []batch{oneWave, larger(3)}
	}
	return []batch{oneWave}
}

// groupShapes are sizes of work-groups in one, two and three dimensions. Tiled kernels want powers
// of two, and other sizes leave a wave partly filled.
var groupShapes = [3][]ir.Dim{
	{{128}, {128}, {256}, {96}, {65}, {100}, {64}, {32}, {7}},
	{{8, 8}, {16, 16}, {16, 8}, {32, 4}, {64, 2}, {4, 4}, {5, 3}, {12, 7}},
	{{4, 4, 4}, {8, 4, 4}, {16, 2, 3}, {2, 3, 5}, {64, 2, 2}},
}

func (d dependence) pickGrid(f *ir.Func, wave int, r *rand.Rand) (g grid) {
	g.local = ir.Dim(f.GroupSize)
	if g.local == (ir.Dim{}) {
		g.local = d.pickGroupSize(f, wave, r)
	}
	for axis, matters := range d.groups {
		if n := 1 + r.IntN(3); matters && g.items()*n <= max(usualItems, 2*g.local.Count()) {
			g.groups[axis] = n
		}
	}
	return g
}

func (d dependence) pickGroupSize(f *ir.Func, wave int, r *rand.Rand) ir.Dim {
	rank, limit := 0, min(cmp.Or(f.MaxGroupSize, ir.MaxGroupSize), ir.MaxGroupSize)
	for axis, matters := range d.local {
		if matters {
			rank = axis
		}
	}
	for range 8 {
		size := pick(r, groupShapes[rank]...)
		for axis := range rank { // work-items that cannot tell themselves apart would only race
			if !d.local[axis] {
				size[axis] = 1
			}
		}
		if n := size.Count(); n >= f.MinGroupSize && n <= limit && (n > wave || rank > 0 || d.groups != [3]bool{}) {
			return size
		}
	}
	return ir.Dim{min(max(f.MinGroupSize, 2*wave), limit)}
}
