package interp

import (
	"encoding/binary"
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	errBadAddress   = ir.Undefined.Because("an access out of bounds, misaligned or through poison")
	errDeadObject   = ir.Undefined.Because("an access to a variable outside its lifetime")
	errInputPointer = ir.Unsupported.Because("IR: a pointer that is loaded from the inputs")
	errEscape       = ir.Unsupported.Because("IR: a pointer to private memory in shared memory")
)

// maxParts bounds a launch's memory. Any further part is stored as poison.
const maxParts = 1 << 17

// locate checks one lane's access, and returns the object and the offset into its bytes.
func (w *wave) locate(ptr *register, lane, size, align int) (*object, int, *ir.HaltError) {
	o, at := w.objects[ptr.hi[lane&63]], int(ptr.lo[lane&63])
	switch start := (w.Item + lane) * o.row; {
	case at < 0 || at > o.sizeIn(lane)-size || at&(align-1) != 0 || align > o.align:
		return nil, 0, errBadAddress
	case o.space == ir.Private && !o.live.has(lane):
		return nil, 0, errDeadObject
	case o.space == ir.Private:
		return o, lane*o.size + at, nil
	case o.written && !o.tracked && (at < start || at+size > start+o.row):
		o.tracked = true
		return nil, 0, errNeedsTracking
	}
	return o, at, nil
}

func (w *wave) load(in *instruction, dst []register) *ir.HaltError {
	return w.loadAt(dst, in.operand(0, 0), &in.Type, in.Align)
}

func (w *wave) loadAt(dst []register, ptr *register, t *ir.Type, align int) *ir.HaltError {
	size := t.Size()
	if ptr.poison&w.active != 0 {
		return errBadAddress
	}
	for e := range dst {
		dst[e].poison, dst[e].uniform = 0, false
	}
	if w.loadRows(dst, ptr, *t, align) {
		return nil
	}
	for lane := range w.active.each {
		o, at, halt := w.locate(ptr, lane, size, align)
		switch {
		case halt != nil:
			return halt
		case o.tracked && !w.trackLoad(o, lane, at, size):
			return errRace
		case !w.m.get(dst, lane, o, at, t):
			return errInputPointer
		}
	}
	return nil
}

// get reads one lane's value. It reports false if it would have to take a number for a pointer.
func (m *Machine) get(dst []register, lane int, o *object, at int, t *ir.Type) bool {
	if t.IsAggregate() {
		for i := range t.NumFields() {
			field := t.Field(i)
			if !m.get(dst[:field.Elems()], lane, o, at+t.FieldOffset(i), &field) {
				return false
			}
			dst = dst[field.Elems():]
		}
		return true
	}
	// A load of i20 is one of i24 and a trunc nuw. The padding of a vector is unspecified.
	size, padding := t.Size(), -t.TotalBits()&7
	dirty := padding > 0 && o.Bytes[at+size-1]>>(8-padding) != 0
	if padding > 0 && !t.IsVec() && o.Undefined != nil {
		dirty = dirty || o.Undefined[at+size-1] != 0
	}
	for e := range dst {
		value := readBits(o.Bytes[at:], e*t.Bits, t.Bits)
		if dirty || o.Undefined != nil && !readBits(o.Undefined[at:], e*t.Bits, t.Bits).isZero() {
			if p, ok := m.partAt(o, at+e*t.Bits/8); ok && (p.typ == t.Elem() || p.typ == ir.GlobalPtr && *t == ir.Ptr(ir.Flat)) { // clang puns these two
				value = p.value
			} else {
				value, dst[e].poison = word{}, dst[e].poison|1<<lane
			}
		} else if t.Kind == ir.KindPtr {
			return false
		}
		dst[e].set(lane, value)
	}
	return true
}

var errOverlap = ir.Undefined.Because("a memcpy between places that overlap in part")

func (w *wave) store(in *instruction, _ []register) *ir.HaltError {
	if load := in.Args[0]; load.Flags&ir.Memcpy != 0 {
		to, from := in.operand(1, 0), w.frame.code[load.ID].operand(0, 0)
		for lane := range w.active.each {
			if apart := max(to.lo[lane], from.lo[lane]) - min(to.lo[lane], from.lo[lane]); to.hi[lane] == from.hi[lane] && apart != 0 && apart < uint64(load.Type.Size()) {
				return errOverlap
			}
		}
	}
	return w.storeAt(in, in.args[0], in.operand(1, 0), &in.Args[0].Type, in.Align)
}

func (w *wave) storeAt(in *instruction, src []register, ptr *register, t *ir.Type, align int) *ir.HaltError {
	size := t.Size()
	if ptr.poison&w.active != 0 {
		return errBadAddress
	}
	var visible lanes
	for lane := range (w.active &^ w.storeRows(src, ptr, *t, align)).each {
		o, at, halt := w.locate(ptr, lane, size, align)
		switch {
		case halt != nil:
			return halt
		case !o.written:
			return errBadAddress
		case o.space != ir.Private && !t.IsNumeric() && w.holdsPrivatePointer(src, *t, lane):
			return errEscape
		case !o.tracked:
			w.m.put(o, at, t, src, lane)
		case !w.trackStore(o, lane, at, t, src):
			return errRace
		}
		visible |= w.noteStore(in, ptr, lane, at)
	}
	w.m.countStored(src, *t, visible)
	return nil
}

// noteStore gives the lane if it has stored to a parameter's buffer, where the oracle looks.
func (w *wave) noteStore(in *instruction, ptr *register, lane, at int) lanes {
	index := int(ptr.hi[lane])
	if index >= w.m.firstGlobal() || w.objects[index].transient {
		return 0
	}
	w.noteWriter(in, lane, index, at)
	return 1 << lane
}

func (w *wave) holdsPrivatePointer(src []register, t ir.Type, lane int) bool {
	for _, leaf := range t.Leaves() {
		if leaf.IsPtr() && !src[0].poison.has(lane) && w.objects[src[0].hi[lane]].space == ir.Private {
			return true
		}
		src = src[leaf.Elems():]
	}
	return false
}

func (w *wave) giveResult(ret *instruction) {
	t := &ret.Args[0].Type
	for lane := range w.active.each {
		w.m.put(w.objects[resultObject], lane*t.Size(), t, ret.args[0], lane)
		w.noteWriter(ret, lane, resultObject, lane*t.Size())
	}
	w.m.countStored(ret.args[0], *t, w.active)
}

// countStored notes that some lanes have put a value where the oracle looks.
func (m *Machine) countStored(src []register, t ir.Type, some lanes) {
	e := &m.expected
	for _, leaf := range t.Leaves() {
		for i := range leaf.Elems() {
			defined := some &^ src[i].poison
			e.Stored = e.Stored || defined != 0 && leaf.IsNumeric()
			if !leaf.IsFloat() {
				continue
			}
			e.Floats, e.ExactFloats = e.Floats+some.count(), e.ExactFloats+defined.count()
			for lane := range (defined & nonzero(src[i].hi[:bits.Len64(uint64(defined))])).each {
				if m.floats.at(src[i].hi[lane]).isRange {
					e.ExactFloats--
				}
			}
		}
		src = src[leaf.Elems():]
	}
}

// put writes one lane's value. A store of i20 is a zext and a store of i24. The padding of a vector
// is undefined, but holds zeros, which lets a load of the same type accept it.
func (m *Machine) put(o *object, at int, t *ir.Type, src []register, lane int) {
	size := t.Size()
	o.forget(at, size)
	if t.IsAggregate() {
		for i := range t.NumFields() {
			field := t.Field(i)
			m.put(o, at+t.FieldOffset(i), &field, src[:field.Elems()], lane)
			src = src[field.Elems():]
		}
		return
	}
	for e := range src {
		switch value := src[e].at(lane); {
		case src[e].poison.has(lane):
		case t.Kind == ir.KindPtr, t.IsFloat() && value.hi != exact:
			m.putPart(o, part{at + e*t.Bits/8, t.Bits / 8, t.Elem(), value})
		case t.IsVec():
			writeBits(o.Bytes[at:], e*t.Bits, t.Bits, value)
			writeBits(o.Undefined[at:], e*t.Bits, t.Bits, word{})
		default:
			writeBits(o.Bytes[at:], 0, 8*size, value)
			clear(o.Undefined[at : at+size])
		}
	}
}

func (m *Machine) putPart(o *object, p part) {
	if len(m.parts) == maxParts {
		return
	}
	if len(o.tags) == 0 {
		o.tags = resized(o.tags, len(o.Bytes))
		clear(o.tags)
	}
	m.parts = append(m.parts, p)
	for i := range p.size {
		o.tags[p.start+i] = uint32(len(m.parts))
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
