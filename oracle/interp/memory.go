package interp

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	errBadAddress    = ir.Undefined.Because("an access out of bounds, misaligned or through poison")
	errRace          = ir.Undecided.Because("lanes race on memory")
	errStoredPointer = ir.Unsupported.Because("IR: a pointer in memory other than a private variable")
	// errNeedsTracking makes Run start again, now that an object's accesses are tracked.
	errNeedsTracking = ir.Undecided.Because("lanes share memory")
)

// object is a buffer or a private array. A pointer's high word is its object's index, so no
// arithmetic leads from one object to another. The first objects are the parameters'.
type object struct {
	ir.Memory
	size    int
	private bool // each lane has size bytes of its own
	written bool // some store may reach it
	// While every lane stays in its own row of this many bytes, none can race.
	row int
	// Once one leaves it, we track the lanes that read and wrote each byte.
	tracked          bool
	readers, writers []lanes
	storage          []byte
}

// watch remembers the last store to one byte.
type watch struct {
	on    bool
	place ir.Place
	Writer
}

// Writer is the store, or the return, that gave a byte its final value.
type Writer struct {
	Instr  *ir.Value // nil if nothing wrote the byte
	Lane   int
	Offset int // of its first byte
}

// Watch runs a launch to find the writer of one byte. Value then tells what each lane saw.
func (m *Machine) Watch(l *ir.Launch, place ir.Place) (Writer, *ir.Outcome, error) {
	m.watch = watch{on: true, place: place}
	outcome, err := m.Run(l)
	m.watch.on = false
	return m.watch.Writer, outcome, err
}

// Source is where in a parameter's buffer a lane last ran a load. ok is false if it never did.
func (m *Machine) Source(load *ir.Value, lane int) (at ir.Place, ok bool) {
	in := &m.code[load.ID]
	ptr := in.operand(0, 0).at(lane)
	return ir.Place{Param: int(ptr.hi), Offset: int(ptr.lo)}, m.Ran(load, lane) && ptr.hi < uint64(len(m.f.Args))
}

func (w *watch) see(in *instruction, lane, object, offset int) {
	if w.on && w.place.Param == object && uint(w.place.Offset-offset) < uint(in.Args[0].Type.Size()) {
		w.Writer = Writer{in.Value, lane, offset}
	}
}

// planMemory makes the objects, and works out which may be written and how lanes share them out.
func (m *Machine) planMemory() {
	m.objects = m.objects[:0]
	add := func(o object) int {
		n := len(m.objects)
		m.objects = slices.Grow(m.objects, 1)[:n+1]
		o.storage = m.objects[n].storage // left by an earlier function
		m.objects[n] = o
		return n
	}
	for range m.f.Args {
		add(object{})
	}
	for v := range m.f.Values {
		switch v.Op {
		case ir.Alloca:
			m.code[v.ID].object = add(object{size: v.Size, private: true, written: true})
		case ir.DispatchPtr, ir.ImplicitArgPtr:
			m.code[v.ID].object = add(object{size: packetBytes})
		case ir.GEP:
			if base := root(v); base.Op == ir.Arg && v.Args[1].Op != ir.Const && m.objects[base.Index].row == 0 {
				m.objects[base.Index].row = v.Stride
			}
		case ir.Store:
			base := root(v.Args[1])
			for i := range m.f.Args {
				m.objects[i].written = m.objects[i].written || base == m.f.Args[i] || base.Op != ir.Arg && base.Op != ir.Alloca
			}
		}
	}
}

func root(ptr *ir.Value) *ir.Value {
	// Unreachable code may be its own operand, hence the bound.
	for n := 0; (ptr.Op == ir.GEP || ptr.Op == ir.Bitcast) && n < ir.MaxInstructions; n++ {
		ptr = ptr.Args[0]
	}
	return ptr
}

// allocate gives the object n bytes of its own, with their mask of undefined bits.
func (o *object) allocate(n int, undefined bool) {
	o.storage = resized(o.storage, 2*n)
	o.Bytes, o.Undefined = o.storage[:n], o.storage[n:]
	clear(o.Undefined)
	if undefined {
		for i := range o.Undefined {
			o.Undefined[i] = 0xff
		}
	}
}

func (m *Machine) bind(l *ir.Launch) {
	m.outcome.Buffers = resized(m.outcome.Buffers, len(m.f.Args))
	for i, arg := range m.f.Args {
		data, dst := l.Args[i], m.code[i].result
		switch m.outcome.Buffers[i] = (ir.Memory{}); {
		case arg.Type.IsPtr():
			m.bindBuffer(i, data, &dst[0])
		case m.f.PerLane(i):
			for e := range dst {
				dst[e].poison, dst[e].uniform = 0, false
				for lane := range m.n {
					dst[e].set(lane, readBits(data[lane*arg.Type.Size():], e*arg.Type.Bits, arg.Type.Bits))
				}
			}
		default:
			for e := range dst {
				dst[e].fill(readBits(data, e*arg.Type.Bits, arg.Type.Bits), false)
			}
		}
	}
	for _, v := range m.f.Blocks[0].Values {
		if v.Op == ir.Alloca {
			m.objects[m.code[v.ID].object].allocate(v.Size*m.n, true)
		}
	}
	if len(m.objects) > len(m.f.Args) {
		m.bindPackets()
	}
	size := m.f.Result.Size() * m.n
	m.outcome.Result = ir.Memory{Bytes: resized(m.outcome.Result.Bytes, size), Undefined: resized(m.outcome.Result.Undefined, size)}
}

func (m *Machine) bindBuffer(i int, data []byte, ptr *column) {
	o := &m.objects[i]
	o.Memory, o.size = ir.Memory{Bytes: data}, len(data)
	if o.written {
		o.allocate(len(data), false)
		copy(o.Bytes, data)
	}
	if o.tracked {
		o.readers, o.writers = resized(o.readers, len(data)), resized(o.writers, len(data))
		clear(o.readers)
		clear(o.writers)
	}
	m.outcome.Buffers[i] = o.Memory
	ptr.fill(word{hi: uint64(i)}, false)
	if m.f.PerLane(i) {
		o.row, ptr.uniform = len(data)/ir.MaxLanes, false
		for lane := range m.n {
			ptr.lo[lane] = uint64(lane * o.row)
		}
	}
}

const packetBytes = 256

// bindPackets fills in the sizes that the HSA dispatch packet and the hidden arguments of code
// object version 5 hold for one 1-D work-group. Their other fields are poison.
func (m *Machine) bindPackets() {
	type field struct{ at, bytes, value int }
	for v := range m.f.Values {
		var fields []field
		switch v.Op {
		case ir.DispatchPtr: // work-group size, grid size
			fields = []field{{4, 2, m.n}, {6, 2, 1}, {8, 2, 1}, {12, 4, m.n}, {16, 4, 1}, {20, 4, 1}}
		case ir.ImplicitArgPtr: // block count, group size, remainder, global offset
			fields = []field{{0, 4, 1}, {4, 4, 1}, {8, 4, 1}, {12, 2, m.n}, {14, 2, 1}, {16, 2, 1}, {18, 6, 0}, {40, 8, 0}, {48, 8, 0}, {56, 8, 0}}
		default:
			continue
		}
		o := &m.objects[m.code[v.ID].object]
		o.allocate(packetBytes, true)
		for _, f := range fields {
			writeBits(o.Bytes[f.at:], 0, 8*f.bytes, small(uint64(f.value)))
			clear(o.Undefined[f.at : f.at+f.bytes])
		}
	}
}

func (m *Machine) offset(in *instruction, dst *column) {
	base, index := in.operand(0, 0), in.operand(1, 0)
	bits, stride := uint64(min(in.Args[1].Type.Bits, 64)), int64(in.Stride)
	dst.hi, dst.poison, dst.uniform = base.hi, base.poison|index.poison, false
	for lane, i := range index.lo[:m.n] {
		dst.lo[lane] = base.lo[lane] + uint64(signed(i, bits)*stride)
	}
	if in.Flags == 0 {
		return
	}
	for lane := range (m.active &^ dst.poison).each {
		i, size := signed(index.lo[lane], bits), uint64(m.objects[base.hi[lane]].size)
		outside := i != int64(int32(i)) || base.lo[lane] > size || dst.lo[lane] > size
		if outside && i != 0 || in.Flags&ir.NUW != 0 && i < 0 {
			dst.poison |= 1 << lane
		}
	}
}

// keepPrivate makes poison of the pointers that lead out of private memory.
func (m *Machine) keepPrivate(ptr *column) {
	for lane := range (m.active &^ ptr.poison).each {
		if !m.objects[ptr.hi[lane]].private {
			ptr.poison, ptr.uniform = ptr.poison|1<<lane, false
		}
	}
}

// comparePointers gives poison wherever the answer hangs on where the objects lie.
func (m *Machine) comparePointers(p ir.Pred, dst, x, y *column) {
	dst.poison, dst.uniform = x.poison|y.poison, false
	for lane := range (m.active &^ dst.poison).each {
		a, b := x.at(lane), y.at(lane)
		if a.hi != b.hi || max(a.lo, b.lo) > uint64(m.objects[a.hi].size) || p.Signed() {
			dst.poison |= 1 << lane
		}
		dst.lo[lane] = outcomes[p][1+cmp.Compare(a.lo, b.lo)]
	}
}

// locate checks one lane's access, and returns the object and the offset into its bytes.
func (m *Machine) locate(ptr *column, lane, size, align int) (*object, int, *ir.HaltError) {
	o, at := &m.objects[ptr.hi[lane&63]], int(ptr.lo[lane&63])
	switch {
	case at < 0 || at > o.size-size || at&(align-1) != 0:
		return nil, 0, errBadAddress
	case o.private:
		return o, lane*o.size + at, nil
	case o.written && !o.tracked && (at < lane*o.row || at+size > (lane+1)*o.row):
		o.tracked = true
		return nil, 0, errNeedsTracking
	}
	return o, at, nil
}

// A pointer in a private variable keeps its object above its offset. A load of anything else
// from those bytes would see our encoding, so they are marked undefined.
const pointerOffsetBits = 48

func (m *Machine) load(in *instruction, dst []column) *ir.HaltError {
	ptr, t := in.operand(0, 0), in.Type
	size, padding := t.Size(), -t.TotalBits()&7
	if ptr.poison&m.active != 0 {
		return errBadAddress
	}
	for e := range dst {
		dst[e].poison, dst[e].uniform = 0, false
	}
	if m.loadRows(dst, ptr, t, in.Align) {
		return nil
	}
	for lane := range m.active.each {
		o, at, halt := m.locate(ptr, lane, size, in.Align)
		if halt != nil {
			return halt
		}
		if o.tracked && !o.trackLoad(lane, at, size) {
			return errRace
		}
		if t.IsPtr() {
			if halt := m.loadPointer(&dst[0], lane, o, at); halt != nil {
				return halt
			}
			continue
		}
		// The LangRef defines a load with padding bits only of what such a store wrote.
		foreign := padding > 0 && o.Bytes[at+size-1]>>(8-padding) != 0
		for e := range dst {
			dst[e].set(lane, readBits(o.Bytes[at:], e*t.Bits, t.Bits))
			if foreign || o.Undefined != nil && !readBits(o.Undefined[at:], e*t.Bits, t.Bits).isZero() {
				dst[e].poison |= 1 << lane
			}
		}
	}
	return nil
}

func (m *Machine) loadPointer(dst *column, lane int, o *object, at int) *ir.HaltError {
	stored := binary.LittleEndian.Uint64(o.Bytes[at:])
	target := stored>>pointerOffsetBits - 1
	if !o.private || target >= uint64(len(m.objects)) || binary.LittleEndian.Uint64(o.Undefined[at:]) != pointerMark {
		return errStoredPointer
	}
	dst.set(lane, word{stored & (1<<pointerOffsetBits - 1), target})
	return nil
}

// pointerMark is a pattern of undefined bits that no store of an integer leaves.
const pointerMark = 0x5555555555555555

func (m *Machine) store(in *instruction) *ir.HaltError {
	src, ptr, t := in.args[0], in.operand(1, 0), in.Args[0].Type
	size := t.Size()
	if ptr.poison&m.active != 0 {
		return errBadAddress
	}
	if m.storeRows(src, ptr, t, in.Align) {
		return nil
	}
	for lane := range m.active.each {
		o, at, halt := m.locate(ptr, lane, size, in.Align)
		switch {
		case halt != nil:
			return halt
		case !o.written:
			return errBadAddress
		case t.IsPtr():
			p := src[0].at(lane)
			if !o.private || src[0].poison.has(lane) || p.lo>>pointerOffsetBits != 0 || t.Bits < 64 && t.Space == ir.Private {
				return errStoredPointer
			}
			binary.LittleEndian.PutUint64(o.Bytes[at:], (p.hi+1)<<pointerOffsetBits|p.lo)
			binary.LittleEndian.PutUint64(o.Undefined[at:], pointerMark)
		case o.tracked:
			if !o.trackStore(lane, at, t, src) {
				return errRace
			}
		default:
			put(o.Bytes[at:at+size], o.Undefined[at:at+size], t, src, lane)
		}
		m.watch.see(in, lane, int(ptr.hi[lane]), at)
	}
	return nil
}

func (m *Machine) giveResult(in *instruction) {
	if len(in.args) == 0 {
		return
	}
	size, result := m.f.Result.Size(), m.outcome.Result
	for lane := range m.active.each {
		at := lane * size
		put(result.Bytes[at:at+size], result.Undefined[at:at+size], m.f.Result, in.args[0], lane)
		m.watch.see(in, lane, ir.ResultParam, at)
	}
}

func (o *object) trackLoad(lane, at, size int) (safe bool) {
	for i := at; i < at+size; i++ {
		// Lanes that all wrote a byte wrote the same.
		if o.writers[i] != 0 && !o.writers[i].has(lane) {
			return false
		}
		o.readers[i] |= 1 << lane
	}
	return true
}

func (o *object) trackStore(lane, at int, t ir.Type, src []column) (safe bool) {
	end, others := at+t.Size(), ^(lanes(1) << lane)
	before := slices.Concat(o.Bytes[at:end], o.Undefined[at:end])
	put(o.Bytes[at:end], o.Undefined[at:end], t, src, lane)
	for i := at; i < end; i++ {
		changed := o.Bytes[i] != before[i-at] || o.Undefined[i] != before[t.Size()+i-at]
		if (o.readers[i]|o.writers[i])&others != 0 && (changed || o.writers[i] == 0) {
			return false
		}
		o.writers[i] |= 1 << lane
	}
	return true
}

// put writes one lane's value. Padding bits are left unspecified by the LangRef, so they are
// marked undefined; they hold zeros, which is what lets a load of the same type accept them.
func put(data, undefined []byte, t ir.Type, src []column, lane int) {
	if padding := -t.TotalBits() & 7; padding > 0 {
		data[len(data)-1], undefined[len(data)-1] = 0, 0xff
	}
	for e := range src {
		value, poison := src[e].at(lane), word{}
		if src[e].poison.has(lane) {
			value, poison = word{}, word{}.not()
		}
		writeBits(data, e*t.Bits, t.Bits, value)
		writeBits(undefined, e*t.Bits, t.Bits, poison)
	}
}

func readBits(data []byte, at, n int) (w word) {
	if at&7 == 0 && n <= 64 && len(data) >= at/8+8 {
		return small(binary.LittleEndian.Uint64(data[at/8:]) & widths[n].mask.lo)
	}
	for done := 0; done < n; done += 8 - (at+done)&7 {
		w = w.or(small(uint64(data[(at+done)/8] >> ((at + done) & 7))).shl(uint64(done)))
	}
	return widths[n].wrap(w)
}

func writeBits(data []byte, at, n int, w word) {
	switch {
	case n == 32 && at&7 == 0:
		binary.LittleEndian.PutUint32(data[at/8:], uint32(w.lo))
	case n == 64 && at&7 == 0:
		binary.LittleEndian.PutUint64(data[at/8:], w.lo)
	default:
		for done := 0; done < n; {
			i, shift := (at+done)/8, (at+done)&7
			take := min(8-shift, n-done)
			mask := byte(1<<take-1) << shift
			data[i] = data[i]&^mask | byte(w.shr(uint64(done)).lo)<<shift&mask
			done += take
		}
	}
}
