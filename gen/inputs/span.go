package inputs

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// A span is the values item*stride + c, for c from lo to hi, as an offset into a parameter's buffer
// or as a plain number.
type span struct {
	stride, lo, hi int
	param          int  // plus one; 0 for a number or an unknown pointer
	vague          bool // a guess, which holds if the inputs are small
}

// An address may leave its buffer by far and come back. These keep the arithmetic from overflowing.
const maxFactor, maxOffset = 1 << 20, 1 << 40

var anySmall = span{hi: smallMax, vague: true}

func (s span) isConstant() bool { return s.stride == 0 && s.lo == s.hi && !s.vague }

func (s span) plus(o span) span {
	return span{s.stride + o.stride, s.lo + o.lo, s.hi + o.hi, s.param, s.vague || o.vague}.bounded()
}

func (s span) times(k int) span {
	k = max(-maxFactor, min(k, maxFactor))
	return span{s.stride * k, min(s.lo*k, s.hi*k), max(s.lo*k, s.hi*k), 0, s.vague}.bounded()
}

func (s span) bounded() span {
	clamp := func(x int) int { return max(-maxOffset, min(x, maxOffset)) }
	s.stride, s.lo, s.hi = clamp(s.stride), clamp(s.lo), clamp(s.hi)
	return s
}

// spans follows addresses back to parameters and lane numbers.
type spans struct {
	grid
	byID []span
}

func (ss *spans) of(v *ir.Value) span {
	if !v.IsLiteral() {
		return ss.byID[v.ID]
	}
	if k, ok := splat(v); ok && v.Type.IsInt() && v.Type.Bits <= 64 {
		n := int(signed(k, v.Type.Bits))
		return span{lo: n, hi: n}.bounded()
	}
	return anySmall
}

func (ss *spans) derive(v *ir.Value) span {
	if v.IsItemID() {
		return span{stride: 1}
	}
	if s, ok := ss.position(v); ok {
		return s
	}
	if len(v.Args) == 0 {
		return anySmall
	}
	x, y := ss.of(v.Args[0]), ss.of(v.Args[len(v.Args)-1])
	if v.Op.Is(ir.Commutes) && x.isConstant() {
		x, y = y, x
	}
	constant := y.isConstant()
	switch v.Op {
	case ir.GEP:
		return x.plus(y.times(v.Stride))
	case ir.RawAddress, ir.StructAddress, ir.ScalarAddress:
		if size, _ := v.Args[0].RecordSize(true); v.Op == ir.StructAddress {
			x = x.plus(ss.of(v.Args[1]).times(size))
		}
		for _, offset := range v.BufferOffsets() {
			x = x.plus(ss.of(offset))
		}
		return x
	case ir.ZExt, ir.SExt:
		return ss.extended(x, v)
	case ir.Trunc, ir.Freeze, ir.Bitcast, ir.PtrToInt, ir.IntToPtr, ir.PtrMask, ir.MakeBufferRsrc:
		return x
	case ir.Add, ir.Or:
		if start := v.Args[0]; v.Args[1].IsItemID() && start.Op == ir.Mul && start.Args[0].Op == ir.GroupID && start.Args[0].Dim == 0 &&
			ss.of(start.Args[1]) == (span{lo: ss.local.Size(0), hi: ss.local.Size(0)}) {
			return span{stride: 1} // the work-item's number in the grid
		}
		return x.plus(y)
	case ir.Sub:
		return x.plus(y.times(-1))
	case ir.MbcntLo:
		return span{stride: 1}.plus(y)
	case ir.MbcntHi:
		return y
	case ir.Mul:
		if constant {
			return x.times(y.lo)
		}
		return y.times(x.hi + x.stride*ss.width()).plus(anySmall)
	case ir.Shl:
		if constant && y.lo >= 0 {
			return x.times(1 << min(y.lo, 20))
		}
	case ir.And, ir.UMin, ir.URem:
		if v.Op == ir.And && x == (span{stride: 1}) && constant && (y.lo+1)&y.lo == 0 && y.lo >= ss.width()-1 {
			return x
		}
		if constant && y.lo >= 0 && y.lo <= widestIndex {
			return span{hi: y.lo}
		}
	case ir.Phi, ir.Select:
		if v.Op == ir.Select {
			if x = ss.of(v.Args[1]); x.param == y.param && x.stride == y.stride {
				return span{x.stride, min(x.lo, y.lo), max(x.hi, y.hi), x.param, x.vague || y.vague}
			} else if v.Type.IsPtr() && (x.param == 0 || y.param == 0) { // the other is no buffer
				return slices.MaxFunc([]span{x, y}, func(a, b span) int { return a.param - b.param })
			}
		}
		for _, a := range v.Args {
			if s := ss.of(a); s.param > 0 {
				s.vague = true
				return s
			}
		}
	}
	return anySmall
}

// widestIndex is the largest that a buffer is made to hold, whatever the inputs are.
const widestIndex = 1<<16 - 1

// extended is all that a narrow number can be, unless x is sure to fit.
func (ss *spans) extended(x span, ext *ir.Value) span {
	bits := ext.Args[0].Type.Bits
	if bits > 16 {
		return x
	}
	all := span{hi: 1<<bits - 1}
	if ext.Op == ir.SExt {
		all = span{lo: -1 << (bits - 1), hi: 1<<(bits-1) - 1}
	}
	if !x.vague && x.stride >= 0 && x.lo >= all.lo && x.hi+x.stride*(ss.width()-1) <= all.hi {
		return x
	}
	return all
}

// position is the span of an id or a size that is the same along a row.
func (ss *spans) position(v *ir.Value) (span, bool) {
	local, groups := ss.local.Size(int(v.Dim)), ss.groups.Size(int(v.Dim))
	switch v.Op {
	case ir.LocalID:
		return span{hi: local - 1}, true
	case ir.GroupID:
		return span{hi: groups - 1}, true
	case ir.GlobalID:
		return span{hi: local*groups - 1}, true
	case ir.LocalSize:
		return span{lo: local, hi: local}, true
	case ir.NumGroups:
		return span{lo: groups, hi: groups}, true
	case ir.GlobalSize:
		return span{lo: local * groups, hi: local * groups}, true
	case ir.Load: // of some size
		return span{hi: max(ss.width(), smallMax), vague: true}, isPacket(v.Args[0])
	}
	return span{}, false
}

func isPacket(ptr *ir.Value) bool {
	for n := 0; ptr.Op == ir.GEP && n < 4; n++ {
		ptr = ptr.Args[0]
	}
	return ptr.Op.Is(ir.Dispatch)
}

// access is a load or a store in a parameter's buffer.
type access struct {
	span
	typ  ir.Type
	load *ir.Value // nil for a store
}

// escaped stands for what is done through a pointer that we lose sight of.
var escaped = ir.Vec(4, 32)

func accessesOf(f *ir.Func, g grid) (all []access) {
	ss := spans{g, make([]span, f.NumValues())}
	for i, p := range f.Params {
		if ss.byID[i] = anySmall; p.Type.IsPtr() {
			ss.byID[i] = span{param: i + 1}
		}
	}
	for v := range f.Values {
		ss.byID[v.ID] = ss.derive(v)
		add := func(at span, t ir.Type, reads, writes bool) {
			if at.param > 0 && reads {
				all = append(all, access{at, t, v})
			}
			if at.param > 0 && writes {
				all = append(all, access{at, t, nil})
			}
		}
		for i, a := range v.Args {
			switch at := ss.of(a); {
			case v.Role(i)&ir.Address != 0 && v.Op != ir.CallIndirect:
				add(at, v.Accessed(), v.Op.Is(ir.Reads), v.Op.Is(ir.Writes))
				if a.Op.IsBufferAddress() && a.Args[0].Op == ir.Select {
					at.param = ss.of(a.Args[0].Args[2]).param
					add(at, v.Accessed(), v.Op.Is(ir.Reads), v.Op.Is(ir.Writes))
				}
			case a.Type.IsPtr() && (v.Op == ir.Store || v.Op == ir.Select && ss.byID[v.ID].param != at.param):
				add(at, escaped, false, true)
			}
		}
	}
	return all
}

// Access is where a load or a store goes in a parameter's buffer.
type Access struct {
	Param  int
	Stride int // between two work-items' addresses
	End    int // of the last byte that work-item 0 may touch
	Store  bool
}

// Accesses lists those of f's loads and stores whose buffer is known.
func Accesses(f *ir.Func) (all []Access) {
	for _, a := range accessesOf(f, grid{local: ir.Dim{ir.MaxLanes}}) {
		all = append(all, Access{a.param - 1, a.stride, a.hi + a.typ.Size(), a.load == nil})
	}
	return all
}
