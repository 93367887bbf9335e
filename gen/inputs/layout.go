package inputs

import (
	"math/bits"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

const (
	smallMax    = 64      // the largest value that an input gets when it has to be small
	defaultSize = 4096    // of a buffer whose addresses are not understood
	maxSize     = 1 << 18 // of any buffer
)

// A column is one integer in every lane's inputs, or a single one for all lanes.
type column struct {
	param          int
	offset, stride int
	count          int
	width          int // 64 at most
	role           Role
}

// A layout is what a function's code tells of the inputs that it wants.
type layout struct {
	sizes         []int // of each parameter's bytes
	read, written []bool
	columns       []column
	constants     []uint64
	widths        []int // those that its types, masks and shifts single out
}

// A span is the values lane*stride + c, for c from lo to hi, as an offset into a parameter's buffer
// or as a plain number.
type span struct {
	stride, lo, hi int
	param          int  // plus one; 0 for a number or an unknown pointer
	vague          bool // a guess, which holds if the inputs are small
}

var anySmall = span{hi: smallMax, vague: true}

func (s span) isConstant() bool { return s.stride == 0 && s.lo == s.hi && !s.vague }

func (s span) plus(o span) span {
	return span{s.stride + o.stride, s.lo + o.lo, s.hi + o.hi, s.param, s.vague || o.vague}.bounded()
}

func (s span) times(k int) span {
	k = max(-maxSize, min(k, maxSize))
	return span{s.stride * k, min(s.lo*k, s.hi*k), max(s.lo*k, s.hi*k), 0, s.vague}.bounded()
}

func (s span) bounded() span {
	clamp := func(x int) int { return max(-maxSize, min(x, maxSize)) }
	s.stride, s.lo, s.hi = clamp(s.stride), clamp(s.lo), clamp(s.hi)
	return s
}

// spans follows addresses back to parameters and lane numbers.
type spans []span

func (ss spans) of(v *ir.Value) span {
	if !v.IsLiteral() {
		return ss[v.ID]
	}
	if k, ok := splat(v); ok && v.Type.Bits <= 64 {
		n := int(signed(k, v.Type.Bits))
		return span{lo: n, hi: n}.bounded()
	}
	return anySmall
}

func (ss spans) derive(v *ir.Value) span {
	if v.IsItemID() {
		return span{stride: 1}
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
	case ir.ZExt, ir.SExt, ir.Trunc, ir.Freeze, ir.Bitcast:
		return x
	case ir.Add, ir.Or:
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
		return y.times(x.hi + x.stride*ir.MaxLanes).plus(anySmall)
	case ir.Shl:
		if constant && y.lo >= 0 {
			return x.times(1 << min(y.lo, 20))
		}
	case ir.And, ir.UMin, ir.URem:
		if v.Op == ir.And && x == (span{stride: 1}) && constant && y.lo&63 == 63 {
			return x
		}
		if constant && y.lo >= 0 && y.lo < defaultSize {
			return span{hi: y.lo}
		}
	case ir.Phi, ir.Select:
		if v.Op == ir.Select {
			if x = ss.of(v.Args[1]); x.param == y.param && x.stride == y.stride {
				return span{x.stride, min(x.lo, y.lo), max(x.hi, y.hi), x.param, x.vague || y.vague}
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

func layoutOf(f *ir.Func, wave int) *layout {
	l := &layout{sizes: make([]int, len(f.Params)), read: make([]bool, len(f.Params)), written: make([]bool, len(f.Params)), widths: []int{8, 16, 32}}
	roles, ss := rolesOf(f), make(spans, f.NumValues())
	for i, p := range f.Params {
		switch size := p.Type.Size(); {
		case p.Type.IsPtr():
			ss[i] = span{param: i + 1}
		case f.PerLane(i):
			ss[i], l.sizes[i] = anySmall, size*ir.MaxLanes
			l.addColumns(column{param: i, stride: size, count: ir.MaxLanes, role: roles[i]}, p.Type)
		default:
			ss[i], l.sizes[i] = anySmall, size
			l.addColumns(column{param: i, count: 1, role: roles[i]}, p.Type)
		}
	}
	var accesses []access
	for v := range f.Values {
		ss[v.ID] = ss.derive(v)
		l.notice(v)
		if a, ok := ss.access(v); ok && a.param > 0 {
			a.role = roles[v.ID]
			l.written[a.param-1] = l.written[a.param-1] || !a.load
			accesses = append(accesses, a)
		}
	}
	l.sizeBuffers(f, accesses, wave)
	for _, a := range accesses {
		if a.load {
			l.addLoad(a, f.PerLane(a.param-1), wave)
		}
	}
	return l
}

type access struct {
	span
	typ  ir.Type
	load bool
	role Role
}

func (ss spans) access(v *ir.Value) (access, bool) {
	switch v.Op {
	case ir.Load:
		return access{span: ss.of(v.Args[0]), typ: v.Type, load: true}, true
	case ir.Store:
		return access{span: ss.of(v.Args[1]), typ: v.Args[0].Type}, true
	}
	return access{}, false
}

func (l *layout) sizeBuffers(f *ir.Func, accesses []access, wave int) {
	floor := 0
	for _, a := range accesses {
		// Whole rows, so that a reader can tell the stride from the size.
		size := max(max(a.stride, 0)*(wave-1)+a.hi+a.typ.Size(), a.stride*wave)
		l.sizes[a.param-1] = max(l.sizes[a.param-1], size)
		if a.vague {
			floor = max(floor, defaultSize, size) // a phi or a select may have led to any buffer
		}
	}
	for i, p := range f.Params {
		if !p.Type.IsPtr() {
			continue
		}
		size := min(max(l.sizes[i], floor, 1), maxSize)
		if l.sizes[i] = roundUp(size, 16); f.PerLane(i) {
			l.sizes[i] = roundUp(min(size, defaultSize), 64) * ir.MaxLanes
		}
	}
}

func (l *layout) addLoad(a access, perLane bool, wave int) {
	c := column{param: a.param - 1, offset: a.lo, stride: a.stride, count: wave, role: a.role}
	size := l.sizes[c.param]
	if perLane {
		c.stride += size / ir.MaxLanes
	}
	step, last := a.typ.AllocSize(), a.hi
	switch {
	case a.vague || a.hi-a.lo > 16*step || a.lo < 0 || c.stride < 0: // it could be anywhere
		c.offset, c.stride, c.count, last = 0, step, size/step+1, 0
	case c.stride == 0:
		c.count = 1
	}
	for ; c.offset <= min(last, size-a.typ.Size()); c.offset += step {
		c.count = min(c.count, (size-c.offset-a.typ.Size())/max(c.stride, 1)+1)
		l.addColumns(c, a.typ)
	}
}

// addColumns adds a column for each element of t, or each 64 bits.
func (l *layout) addColumns(c column, t ir.Type) {
	l.read[c.param] = true
	if t.Bits%8 != 0 {
		t = ir.Int(t.TotalBits())
	}
	start := c.offset
	for e := range t.Elems() {
		for bit := 0; bit < t.Bits; bit += 64 {
			c.offset, c.width = start+(e*t.Bits+bit)/8, min(t.Bits-bit, 64)
			// Two loads of one place make one column, which serves the uses of both.
			i := slices.IndexFunc(l.columns[max(len(l.columns)-256, 0):], func(o column) bool {
				o.role = c.role
				return o == c
			})
			if i < 0 {
				l.columns = append(l.columns, c)
			} else {
				l.columns[max(len(l.columns)-256, 0)+i].role |= c.role
			}
		}
	}
}

// notice collects the constants and the widths of an instruction.
func (l *layout) notice(v *ir.Value) {
	if v.Op == ir.GEP || v.Op == ir.ExtractElement || v.Op == ir.InsertElement && v.Args[0].Op != ir.Const {
		return
	}
	w := v.Type.Bits
	if v.Type.IsInt() {
		l.addWidth(w)
	}
	for i, a := range v.Args {
		for _, word := range a.Words {
			k := word.Lo
			switch {
			case i == 1 && isShift(v.Op):
				l.addWidth(w - int(min(k, 128)))
				l.addWidth(int(min(k, 128)))
			case v.Op == ir.And && k&(k+1) == 0:
				l.addWidth(bits.Len64(k))
			case a.Type.Bits > 1:
				l.constants = append(l.constants, uint64(signed(k, min(a.Type.Bits, 64))))
			}
		}
	}
}

func (l *layout) addWidth(w int) {
	if w > 1 && w <= 64 && !slices.Contains(l.widths, w) {
		l.widths = append(l.widths, w)
	}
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
	ss := make(spans, f.NumValues())
	for i, p := range f.Params {
		if ss[i] = anySmall; p.Type.IsPtr() {
			ss[i] = span{param: i + 1}
		}
	}
	for v := range f.Values {
		ss[v.ID] = ss.derive(v)
		if a, ok := ss.access(v); ok && a.param > 0 {
			all = append(all, Access{a.param - 1, a.stride, a.hi + a.typ.Size(), !a.load})
		}
	}
	return all
}
