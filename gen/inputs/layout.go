package inputs

import (
	"cmp"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

const (
	smallMax    = 64      // the largest value that an input gets when it has to be small
	defaultSize = 4096    // of a buffer whose addresses are not understood
	maxSize     = 1 << 19 // of any buffer
	maxLead     = 4096
	// maxLocalShare keeps the lanes' shares of two buffers within half the LDS.
	maxLocalShare = 256
)

// An input is one number in every lane's inputs, or a single one for all lanes.
type input struct {
	param          int
	offset, stride int
	count          int
	width          int // 64 at most
	role           Role
	float          ir.Type // that its bits are taken for, or Void
	source         int     // the ID of its argument or load
}

// A layout is what a function's code tells of the inputs that it wants, for one grid.
type layout struct {
	sizes         []int // of each parameter's bytes
	read, written []bool
	noisy         []bool // it is a table, too wide for inputs of its own
	inputs        []input
	lead          int
}

func layoutOf(f *ir.Func, g grid, h *hints) *layout {
	l := &layout{sizes: make([]int, len(f.Params)), read: make([]bool, len(f.Params)), written: make([]bool, len(f.Params)), noisy: make([]bool, len(f.Params))}
	for i, p := range f.Params {
		if p.Type.IsPtr() {
			continue
		}
		c := h.input(f.Args[i], input{param: i, count: 1})
		if f.PerLane(i) {
			c.stride, c.count = p.Type.Size(), ir.MaxLanes
		}
		l.sizes[i] = c.count * p.Type.Size()
		l.addInputs(c, p.Type)
	}
	accesses := accessesOf(f, g)
	l.makeLead(f, accesses)
	l.sizeBuffers(f, accesses, g.width())
	for _, a := range accesses {
		if a.load == nil {
			l.written[a.param-1] = true
		} else {
			l.addLoad(h.input(a.load, input{param: a.param - 1, offset: a.lo, stride: a.stride, count: g.width()}), a, f.IsSharedOut(a.param-1))
		}
	}
	return l
}

// makeLead makes room for the accesses that lie before their pointer, and then counts all from their buffer's start.
func (l *layout) makeLead(f *ir.Func, accesses []access) {
	for _, a := range accesses {
		if a.hi < 0 && -a.lo <= maxLead && f.Params[a.param-1].TakesLead() {
			l.lead = max(l.lead, roundUp(-a.lo, 256)) // the pointer stays as aligned as its buffer
		}
	}
	for i, a := range accesses {
		if f.Params[a.param-1].TakesLead() {
			accesses[i].lo, accesses[i].hi = a.lo+l.lead, a.hi+l.lead
		}
	}
}

func isBuffer(v *ir.Value) bool { return v.Type.IsPtr() && v.Op != ir.Select }

func (l *layout) sizeBuffers(f *ir.Func, accesses []access, items int) {
	floor := 0
	if call := firstCall(f, false); call != nil && slices.ContainsFunc(call.Args, isBuffer) { // its callee is not followed
		floor = l.lead + defaultSize
	}
	for _, a := range accesses {
		// Whole rows, so that a reader can tell the stride from the size.
		size := max(max(a.stride, 0)*(items-1)+a.hi+a.typ.Size(), l.lead+a.stride*items)
		if !a.vague && a.hi-a.lo >= 255 { // an index that fails to wrap then gives a value, which says more than a fault
			size += a.hi - a.lo
		}
		l.sizes[a.param-1] = max(l.sizes[a.param-1], size)
		if a.vague {
			floor = max(floor, l.lead+defaultSize, size) // a phi or a select may have led to any buffer
		}
	}
	for i, p := range f.Params {
		if !p.Type.IsPtr() {
			continue
		}
		size := min(max(l.sizes[i], floor, l.lead+1), maxSize)
		switch {
		case p.By == ir.ByRef:
			l.sizes[i] = p.Pointee.AllocSize()
		case !f.IsSharedOut(i) && size > defaultSize: // the simulators need not copy such a one
			l.sizes[i] = roundUp(size, 64)
		case f.PerLane(i) && p.Type.Space == ir.Local:
			l.sizes[i] = roundUp(min(size, maxLocalShare), 64) * ir.MaxLanes
		case f.IsSharedOut(i):
			l.sizes[i] = roundUp(min(size, l.lead+defaultSize), 64) * ir.MaxLanes
		default:
			l.sizes[i] = roundUp(size, 16)
		}
	}
}

func (l *layout) addLoad(c input, a access, perLane bool) {
	size := l.sizes[c.param]
	if perLane {
		c.stride += size / ir.MaxLanes
	}
	step, last := max(a.typ.AllocSize(), 1), a.hi
	switch {
	case !a.vague && a.stride == 0 && !perLane && a.hi > 64*step && c.role == 0 && !a.typ.IsFloat() && c.float == ir.Void:
		l.noisy[c.param] = true
		return
	case a.vague || a.hi-a.lo > 16*step || a.lo < 0 || c.stride < 0: // it could be anywhere
		c.offset, c.stride, c.count, last = 0, step, size/step+1, 0
	case c.stride == 0:
		c.count = 1
	}
	for ; c.offset <= min(last, size-a.typ.Size()); c.offset += step {
		c.count = min(c.count, (size-c.offset-a.typ.Size())/max(c.stride, 1)+1)
		l.addInputs(c, a.typ)
	}
}

// addInputs adds an input for each element of t, or each 64 bits.
func (l *layout) addInputs(c input, t ir.Type) {
	l.read[c.param] = true
	start := c.offset
	for offset, leaf := range t.Leaves() {
		if leaf.Bits%8 != 0 {
			leaf = ir.Int(leaf.TotalBits())
		}
		c := c
		if leaf.IsFloat() {
			c.float = leaf.Elem()
		}
		piece := min(leaf.Bits, 64)
		if c.float != ir.Void && leaf.Bits%c.float.Bits == 0 {
			piece = c.float.Bits
		} else {
			c.float = ir.Void
		}
		for e := range leaf.Elems() {
			for bit := 0; bit < leaf.Bits; bit += piece {
				c.offset, c.width = start+offset+(e*leaf.Bits+bit)/8, min(leaf.Bits-bit, piece)
				l.addInput(c)
			}
		}
	}
}

// addInput makes one input of two loads of one place, which serves the uses of both.
func (l *layout) addInput(c input) {
	for i := max(len(l.inputs)-256, 0); i < len(l.inputs); i++ {
		if o := &l.inputs[i]; o.offset == c.offset && o.param == c.param && o.stride == c.stride && o.count == c.count && o.width == c.width {
			o.role, o.float = o.role|c.role, cmp.Or(o.float, c.float)
			return
		}
	}
	l.inputs = append(l.inputs, c)
}
