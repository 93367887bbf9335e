package gen

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

const maxParams = 10

// io is a kernel's way in and out. A function that is not laid out in rows has none.
type io struct {
	lane     *ir.Value
	in, out  row
	table    *ir.Value // see lookup
	counters row       // see cells
	shared   int       // bytes at the start of the input that uniform loads read
}

// A row is the part of a buffer that belongs to one lane.
type row struct {
	start *ir.Value // a GEP, whose stride grows with the row
	used  int
}

func (g *generator) param(name string, t ir.Type) *ir.Value {
	v := g.b.Func.AddParam(ir.Param{Name: name, Type: t})
	v.ID = len(g.facts)
	f := unknown(t)
	f.uniform = true
	g.facts = append(g.facts, f)
	return v
}

func (g *generator) openRows(kind gridKind) {
	in, out := g.param("in", ir.GlobalPtr), g.param("out", ir.GlobalPtr)
	g.lane = g.openGrid(kind)
	g.in.start = g.note(g.b.GEP(in, g.lane, 16))
	g.out.start = g.note(g.b.GEP(out, g.lane, 16))
}

// preload asks for a kernel's first few arguments in registers.
func (g *generator) preload() {
	params := g.b.Func.Params
	for i := range g.between(1, len(params)) {
		if params[i].Type.IsAggregate() || params[i].By != "" {
			return
		}
		params[i].InReg = true
	}
}

// alignment is what accesses of type t claim. Rows are multiples of 16 bytes.
func alignment(t ir.Type) int { return min(t.Align(), 16) }

// reserve finds room in the row, and returns its address.
func (g *generator) reserve(r *row, size, align int) *ir.Value {
	at := roundUp(r.used, align)
	r.used = at + size
	r.start.Stride = max(r.start.Stride, roundUp(r.used, 16))
	return g.at(r.start, at)
}

// reserveShared finds room at the start of the input, which all lanes read, and returns its address.
func (g *generator) reserveShared(size, align int) *ir.Value {
	at := roundUp(g.shared, align)
	g.shared = at + size
	return g.at(g.b.Func.Args[0], at)
}

func (g *generator) at(ptr *ir.Value, offset int) *ir.Value {
	return g.note(g.b.GEP(ptr, i32(offset), 1))
}

func (g *generator) load(t ir.Type, ptr *ir.Value, align int) *ir.Value {
	return g.note(g.b.Load(t, ptr, align))
}

// input is a value that nothing has narrowed: a load or an argument, perhaps one used before.
func (g *generator) input(t ir.Type) *ir.Value {
	switch {
	case !ordinary(t):
		return g.zext(g.input(t.WithBits(container(t.Bits))), t.Bits) // over dirty high bits
	case t.IsScalar() && t.Bits < 32 && g.chance(40):
		return g.zext(g.input(ir.I32), t.Bits)
	case t.IsVec() && t.Len <= 4 && g.chance(15):
		return g.build(t, func(int) *ir.Value { return g.input(t.Elem()) })
	case t.IsVec() && t.IsInt() && (t.TotalBits() == 32 || t.TotalBits() == 64) && g.chance(20):
		return g.bitcast(g.input(ir.Int(t.TotalBits())), t)
	}
	uniform, others := g.scalar || g.chance(12), 0
	old := g.find(func(v *ir.Value, f fact) bool {
		suits := f.input && v.Type == t && f.uniform == uniform && v != g.last
		if suits {
			others++
		}
		return suits
	})
	if old != nil && (others+1 >= g.inputs || g.chance(10*others)) {
		g.last = old
		return old
	}
	g.last = g.fresh(t, uniform)
	return g.last
}

// fresh is a new input of an ordinary type, as far as the function allows one.
func (g *generator) fresh(t ir.Type, uniform bool) *ir.Value {
	var v *ir.Value
	f := g.b.Func
	switch rows := g.in.start != nil; {
	case rows && !uniform:
		v = g.load(t, g.reserve(&g.in, t.Size(), alignment(t)), alignment(t))
	case rows && (len(f.Args) >= maxParams || t.TotalBits() > 128 || g.chance(20)):
		v = g.load(t, g.reserveShared(t.Size(), alignment(t)), alignment(t))
	case len(f.Args) < maxParams && !g.callee:
		v = g.param("", t)
		f.Params[v.Index].InReg = uniform && (f.IsShader() || g.inRegs)
		g.facts[v.ID].uniform = !f.PerLane(v.Index)
		g.pool = append(g.pool, v)
	default:
		return g.op(ir.Freeze, g.constant(t))
	}
	g.facts[v.ID].input = true
	return v
}

// store makes a value observable.
func (g *generator) store(v *ir.Value) {
	if g.out.start == nil {
		return
	}
	if t := v.Type; !ordinary(t) {
		width := container(t.Bits)
		if width < 32 && !t.IsVec() && g.chance(70) {
			width = 32
		}
		v = g.hide(g.cast(v, width))
	} else if t.IsScalar() && t.Bits < 32 && g.chance(35) {
		v = g.hide(g.cast(v, 32)) // shows what the register's high bits hold
	}
	align := alignment(v.Type)
	g.note(g.b.Store(v, g.reserve(&g.out, v.Type.Size(), align), align))
}

// observe ends a scope, which began when the pool had so many values. It stores those that nothing
// uses, and a few that are used, which gives them a second use.
func (g *generator) observe(scope int) {
	for _, v := range slices.Clone(g.pool[scope:]) {
		if f := g.facts[v.ID]; !f.input && v != g.lane && (!f.used || g.chance(g.share)) {
			g.store(v)
		}
	}
	g.pool = g.pool[:scope]
}
