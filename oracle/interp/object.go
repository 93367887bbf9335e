package interp

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// object is a buffer or a variable. A pointer is an offset with its object's index as the high word,
// so no arithmetic leads from one object to another.
type object struct {
	ir.Memory
	// tags say which part, counted from 1, each wholly undefined byte belongs to. It may be empty.
	tags []uint32

	space       ir.Space
	size, align int  // in private memory, each lane has size bytes of its own
	written     bool // some store may reach it
	// transient says that it starts undefined in each work-group, and ends with it.
	transient bool

	live       lanes    // of private memory: those for which it exists now
	startsDead bool     // it has lifetime markers
	dynamic    *dynamic // of an alloca with a variable count

	// While every work-item stays in its own row of this many bytes, none can race.
	row int
	// Once one leaves it, we track who read and wrote each byte.
	tracked bool
	shadows []shadow

	storage []byte
	overlay ir.Overlay // in its place, for a parameter's buffer that is written
}

// part is a stored element that bytes cannot spell: a pointer, or a float with several allowed values.
type part struct {
	start, size int
	typ         ir.Type
	value       word
}

// The indices of the objects. The parameters' buffers are followed by the global variables, and
// those by each wave's private ones.
const (
	// The first three have no bytes.
	nullObject  = iota
	codeObject  // the offset is a function's index
	stackObject // the offset is what stacksave has noted
	resultObject
	packetObject
	hiddenObject
	firstParam
)

const (
	bufferAlign = 256
	packetBytes = 256
)

func (m *Machine) firstGlobal() int { return firstParam + len(m.entry().Args) }

// objectOf is the index of the object that a Place.Param names.
func objectOf(param int) int {
	if param == ir.ResultParam {
		return resultObject
	}
	return firstParam + param
}

// addObject appends o, with the storage that an earlier module's object left in its place.
func addObject(objects []object, o object) []object {
	objects = slices.Grow(objects, 1)[:len(objects)+1]
	last := &objects[len(objects)-1]
	o.storage, o.overlay, o.tags, o.shadows = last.storage, last.overlay, last.tags[:0], last.shadows[:0]
	*last = o
	return objects
}

// planMemory makes the shared objects, and works out which may be written and how lanes share them out.
func (m *Machine) planMemory(module ir.Module) *ir.HaltError {
	f := m.entry()
	m.objects, m.clock = m.objects[:0], clock{}
	for range firstParam {
		m.objects = addObject(m.objects, object{space: ir.Constant, align: 8})
	}
	for _, p := range f.Params {
		for _, leaf := range p.Type.Leaves() {
			if leaf.Kind == ir.KindPtr && (leaf != p.Type || p.By == ir.ByVal) {
				return ir.Unsupported.Because("IR: a parameter of type " + p.Type.String())
			}
		}
		o := object{space: segment(p.Type.Space), align: bufferAlign}
		switch {
		case o.space == ir.Local:
			o.written, o.tracked = true, true
		case o.space == ir.Private:
			o.written, o.live = true, everyone(true)
		case p.By == ir.ByRef:
			o.align = p.Align
		}
		m.objects = addObject(m.objects, o)
	}
	for _, g := range m.globals {
		o := object{space: g.Ptr.Space, size: g.Type.AllocSize(), align: cmp.Or(g.Align, g.Type.Align()), written: !g.ReadOnly, tracked: !g.ReadOnly, transient: g.Ptr.Space == ir.Local}
		if m.objects = addObject(m.objects, o); g.ReadOnly {
			m.objects[len(m.objects)-1].initialize(g.Init)
		}
	}
	params := m.objects[firstParam:m.firstGlobal()]
	for v := range module.Values {
		switch {
		case v.Op == ir.DispatchPtr:
			m.objects[packetObject].size = packetBytes
		case v.Op == ir.ImplicitArgPtr:
			m.objects[hiddenObject].size = packetBytes
		case v.Op == ir.GEP && v.Args[1].Op != ir.Const:
			if i := slices.Index(f.Args, root(v)); i >= 0 && params[i].row == 0 {
				params[i].row = v.Stride
			}
		case v.Op.Is(ir.Writes) && v.Op != ir.CallIndirect && v.Operand(ir.Address) != nil:
			base := root(v.Operand(ir.Address))
			unknown := !slices.Contains(f.Args, base) && base.Op != ir.Alloca && base.Op != ir.GlobalAddr && segment(base.Type.Space) == ir.Global
			for i, a := range f.Args {
				params[i].written = f.Params[i].By != ir.ByRef && (params[i].written || base == a || unknown && a.Type.Space != ir.Constant)
			}
		}
	}
	return nil
}

func root(ptr *ir.Value) *ir.Value {
	// Unreachable code may be its own operand, hence the bound.
	for n := 0; (ptr.Op == ir.GEP || ptr.Op == ir.Bitcast || ptr.Op == ir.PtrMask || ptr.Op == ir.MakeBufferRsrc || ptr.Op.IsBufferAddress()) && n < ir.MaxInstructions; n++ {
		ptr = ptr.Args[0]
	}
	return ptr
}

func hasLifetime(f *ir.Func, alloca *ir.Value) bool {
	for v := range f.Values {
		if v.Op == ir.LifetimeStart && root(v.Args[0]) == alloca {
			return true
		}
	}
	return false
}

// allocate gives the object n bytes of its own, with their mask of undefined bits. Both hold anything.
func (o *object) allocate(n int) {
	o.storage = resized(o.storage, 2*n)
	o.Bytes, o.Undefined, o.tags = o.storage[:n], o.storage[n:], o.tags[:0]
}

var allUndefined = bytes.Repeat([]byte{0xff}, 1024)

// forget makes some bytes undefined.
func (o *object) forget(at, n int) {
	o.overlay.Touch(at, n)
	clear(o.Bytes[at : at+n])
	for rest := o.Undefined[at : at+n]; len(rest) > 0; {
		rest = rest[copy(rest, allUndefined):]
	}
	if len(o.tags) > 0 {
		clear(o.tags[at : at+n])
	}
}

func (o *object) fill(data []byte) {
	o.allocate(o.size)
	clear(o.Bytes[copy(o.Bytes, data):])
	clear(o.Undefined)
}

// initialize gives a global variable its first value. Nothing initializes local memory.
func (o *object) initialize(init *ir.Value) {
	if init != nil && init.Op == ir.Const && o.space != ir.Local {
		o.fill(init.Bytes())
	} else {
		o.allocate(o.size)
		o.forget(0, o.size)
	}
}

// partAt is the part that fills the bytes from at on, if one does.
func (m *Machine) partAt(o *object, at int) (p *part, ok bool) {
	if len(o.tags) == 0 || o.tags[at] == 0 {
		return p, false
	}
	p = &m.parts[o.tags[at]-1]
	for i := p.start; i < p.start+p.size; i++ {
		if o.tags[i] != o.tags[at] || o.Undefined[i] != 0xff {
			return p, false
		}
	}
	return p, p.start == at
}

// bindMemory sets the objects up for the launch.
func (m *Machine) bindMemory() {
	f, l, e := m.entry(), m.launch, &m.expected
	*e = Expected{Outcome: ir.Outcome{Buffers: resized(e.Buffers, len(f.Args))}, Choices: e.Choices[:0]}
	m.parts, m.watch.Writer, m.contended = m.parts[:0], Writer{}, false
	m.floats.reset()
	m.clock.startLaunch()
	for i, p := range f.Params {
		o := &m.objects[firstParam+i]
		if p.Type.IsPtr() {
			if o.Memory, o.size = (ir.Memory{Bytes: l.Args[i]}), len(l.Args[i]); o.written {
				o.overlay.Reset(l.Args[i], true)
				o.Memory, o.tags = o.overlay.Memory, o.tags[:0]
			}
			if o.space == ir.Private {
				o.size /= ir.MaxLanes
			} else if f.PerLane(i) {
				o.row = o.size / ir.MaxLanes
			}
		}
		// A compiler cannot know what a parameter's local memory holds, so for one work-group it is a buffer like any other.
		o.transient = o.space == ir.Local && l.Groups.Count() > 1
		if e.Buffers[i] = o.Memory; o.transient {
			e.Buffers[i] = ir.Memory{}
		}
	}
	for i, g := range m.globals {
		if o := &m.objects[m.firstGlobal()+i]; o.written && o.space != ir.Local {
			o.initialize(g.Init)
		}
	}
	result := &m.objects[resultObject]
	result.allocate(f.Result.Size() * l.Items())
	e.Result = result.Memory
	m.bindPackets()
}

func (m *Machine) clearLocalMemory() {
	for i := firstParam; i < len(m.objects); i++ {
		if m.objects[i].transient {
			m.objects[i].initialize(nil)
		}
	}
}

// bindPackets fills in the sizes that the HSA dispatch packet and the hidden arguments of code
// object version 5 hold. Their other fields are poison.
func (m *Machine) bindPackets() {
	local, groups := m.launch.Local, m.launch.Groups
	// A field has one number for each dimension.
	type field struct {
		at, bytes int
		value     func(axis int) int
	}
	bind := func(o *object, fields ...field) {
		if o.size == 0 {
			return
		}
		o.initialize(nil)
		for _, f := range fields {
			for axis := range local {
				writeBits(o.Bytes[f.at+axis*f.bytes:], 0, 8*f.bytes, small(uint64(f.value(axis))))
			}
			clear(o.Undefined[f.at : f.at+len(local)*f.bytes])
		}
	}
	grid := func(axis int) int { return local.Size(axis) * groups.Size(axis) }
	zero := func(int) int { return 0 } // remainders and global offsets
	bind(&m.objects[packetObject], field{4, 2, local.Size}, field{12, 4, grid})
	bind(&m.objects[hiddenObject], field{0, 4, groups.Size}, field{12, 2, local.Size}, field{18, 2, zero}, field{40, 8, zero})
}

// bindArguments gives the entry's parameters their values.
func (w *wave) bindArguments() {
	f := w.m.entry()
	for i, p := range f.Params {
		dst, perLane := w.frames[0].code[i].result, f.PerLane(i)
		if p.Type.IsPtr() {
			dst[0].fill(word{hi: uint64(firstParam + i), lo: uint64(w.m.launch.Start(&f.Signature, i, 0))}, false)
			for lane := 0; perLane && p.Type.Space != ir.Private && lane < w.Lanes; lane++ {
				dst[0].lo[lane], dst[0].uniform = uint64(w.m.launch.Start(&f.Signature, i, lane)), false
			}
			continue
		}
		for offset, leaf := range p.Type.Leaves() {
			data := w.m.launch.Args[i][offset:]
			for e := range leaf.Elems() {
				dst[e].fill(readBits(data, e*leaf.Bits, leaf.Bits), false)
				for lane := 1; perLane && lane < w.Lanes; lane++ {
					dst[e].set(lane, readBits(data[lane*p.Type.Size():], e*leaf.Bits, leaf.Bits))
					dst[e].uniform = false
				}
			}
			dst = dst[leaf.Elems():]
		}
	}
}

// gatherOutcome sorts the undefined bytes of the result and the buffers into choices and poison.
func (m *Machine) gatherOutcome() {
	e := &m.expected
	for param := ir.ResultParam; param < len(e.Buffers); param++ {
		o := &m.objects[objectOf(param)]
		if o.transient {
			continue
		}
		touched := ir.AllPages
		if param != ir.ResultParam {
			if touched = 0; o.written {
				touched = ^o.overlay.Untouched
			}
			e.Buffers[param].Untouched = ^touched
		}
		for from, to := range touched.Spans(len(o.Undefined)) {
			e.PoisonBytes += bytes.Count(o.Undefined[from:to], []byte{0xff})
		}
		for at, tag := range o.tags {
			if tag == 0 || m.parts[tag-1].start != at {
				continue
			}
			if p, ok := m.partAt(o, at); ok && p.typ.IsFloat() {
				e.Choices = append(e.Choices, Choice{ir.Place{Param: param, Offset: at}, p.typ, m.floats.at(p.value.hi).Allowed})
				e.PoisonBytes -= p.size
			}
		}
	}
}
