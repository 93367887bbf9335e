package gen

import (
	"strconv"

	"github.com/wavefuzz/wavefuzz/ir"
)

// gridKind is what a family's kernels say of their work-groups.
type gridKind uint8

const (
	anyGrid   gridKind = iota
	oneWave            // a work-group has at most a wave's work-items
	fixedGrid          // it has a required size, and there may be several
)

// group is what a kernel knows of its work-group. A callee knows nothing.
type group struct {
	local *ir.Value // the work-item's number in it
	size  int       // bounds that number
	// full says that so many work-items all run, and several that there may be other work-groups.
	full, several bool
}

// symbols are shared by a kernel and its callees.
type symbols struct{ count, localBytes int }

func (s *symbols) name(prefix string) string {
	s.count++
	return prefix + strconv.Itoa(s.count)
}

var groupSizes = []ir.Dim{{128}, {128}, {64}, {96}, {65}, {32}, {192}, {100}, {16, 8}, {64, 2}, {5, 14}, {8, 4, 3}, {2, 33}}

func (g *generator) id(op ir.Op, axis int) *ir.Value {
	return g.use(g.note(g.b.Emit(&ir.Value{Op: op, Type: ir.I32, Dim: uint8(axis)})))
}

// openGrid gives the work-item's number in the grid, and tells the compiler of the work-group's size.
func (g *generator) openGrid(kind gridKind) *ir.Value {
	f := g.b.Func
	defer g.enterRegion(false, false)()
	switch kind {
	case anyGrid:
		return g.id(g.target.itemID(), 0)
	case oneWave:
		f.MaxGroupSize, g.group = g.target.Wave, group{local: g.id(ir.LocalID, 0), size: g.target.Wave}
		return g.local
	}
	size := pick(g, groupSizes...)
	f.GroupSize, f.MinGroupSize, f.MaxGroupSize = [3]int{size.Size(0), size.Size(1), size.Size(2)}, size.Count(), size.Count()
	g.group = group{local: g.id(ir.LocalID, 0), size: size.Count(), full: true, several: g.chance(35)}
	for axis, below := 1, size[0]; axis < size.Rank(); axis, below = axis+1, below*size[axis] {
		g.local = g.op(ir.Add, g.local, g.op(ir.Mul, g.id(ir.LocalID, axis), i32(below)))
	}
	if !g.several {
		return g.use(g.local)
	}
	return g.use(g.op(ir.Add, g.op(ir.Mul, g.id(ir.GroupID, 0), i32(g.size)), g.local))
}

// maxLocalBytes keeps a kernel within any CPU's LDS.
const maxLocalBytes = 48 << 10

// localVariable is new memory in the LDS, or nil if there is no room or no telling who shares it.
func (g *generator) localVariable(bytes int) *ir.Value {
	if g.local == nil || g.symbols.localBytes+bytes > maxLocalBytes {
		return nil
	}
	g.symbols.localBytes += bytes
	t := ir.Array((bytes+3)/4, ir.I32)
	return ir.AddressOf(&ir.GlobalVar{Name: g.symbols.name("lds"), Linkage: "internal", Type: t, Ptr: ir.Ptr(ir.Local), Align: 16, Init: ir.PoisonOf(t)})
}

// mayMeet reports whether the whole work-group is sure to get here.
func (g *generator) mayMeet() bool { return g.full && g.regions == 0 && !g.masked }

// meet is a barrier that orders all memory within the work-group.
func (g *generator) meet() {
	if g.target.SPIRV {
		const localAndGlobal = 3
		g.note(g.b.Op(ir.WorkGroupBarrier, i32(localAndGlobal)))
		return
	}
	g.note(g.b.Fence(pick(g, ir.Release, ir.Release, ir.AcqRel, ir.SeqCst), pick(g, ir.GroupScope, ir.GroupScope, ir.DeviceScope)))
	g.note(g.b.Op(ir.Barrier))
	g.note(g.b.Fence(ir.Acquire, ir.GroupScope))
}
