package interp

import (
	"cmp"
	"encoding/binary"

	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	errBadAddress   = ir.Undefined.Because("an access out of bounds, misaligned or through poison")
	errDeadObject   = ir.Undefined.Because("an access to a variable outside its lifetime")
	errInputPointer = ir.Unsupported.Because("IR: a pointer that is loaded from the inputs")
	errEscape       = ir.Unsupported.Because("IR: a pointer to private memory in shared memory")
	errLifetime     = ir.Unsupported.Because("IR: a lifetime marker on memory that is not private")
)

// maxParts bounds a launch's memory. Any further part is stored as poison.
const maxParts = 1 << 17

func (w *wave) alloca(in *instruction, dst []register) *ir.HaltError {
	o := w.objects[in.object]
	w.renew(o, w.active)
	if o.startsDead {
		o.live &^= w.active
	}
	dst[0].fill(word{hi: uint64(in.object)}, false)
	return nil
}

// renew starts the life of a private variable, with no value, in some lanes.
func (w *wave) renew(o *object, some lanes) {
	for lane := range some.each {
		o.forget(lane*o.size, o.size)
	}
	o.live |= some
}

func (w *wave) markLifetime(in *instruction, _ []register) *ir.HaltError {
	ptr := in.operand(0, 0)
	for lane := range (w.active &^ ptr.poison).each {
		o := w.objects[ptr.hi[lane]]
		if o.space != ir.Private {
			return errLifetime
		}
		if w.renew(o, 1<<lane); in.Op == ir.LifetimeEnd {
			o.live &^= 1 << lane
		}
	}
	return nil
}

func (w *wave) offset(in *instruction, result []register) *ir.HaltError {
	dst, base, index := &result[0], in.operand(0, 0), in.operand(1, 0)
	width, stride := uint64(in.Type.Bits), int64(in.Stride)
	bits := uint64(min(in.Args[1].Type.Bits, 64))
	dst.hi, dst.poison, dst.uniform = base.hi, base.poison|index.poison, false
	from, to, first := base.lo[:w.Lanes], dst.lo[:w.Lanes], signed(index.lo[0], bits)
	if index.uniform {
		for lane := range to {
			to[lane] = from[lane] + uint64(first*stride)
		}
	} else {
		for lane, i := range index.lo[:len(to)] {
			to[lane] = from[lane] + uint64(signed(i, bits)*stride)
		}
	}
	for lane := range (everyone(in.Flags != 0) & w.active &^ dst.poison).each {
		i, size := signed(index.lo[lane], bits), uint64(w.objects[base.hi[lane]].size)
		outside := i != int64(int32(i)) || from[lane] > size || to[lane] > size
		if outside && i != 0 || in.Flags&ir.NUW != 0 && i < 0 {
			dst.poison |= 1 << lane
		}
	}
	for lane := 0; width < 64 && lane < len(to); lane++ {
		to[lane] = uint64(signed(to[lane], width))
	}
	return nil
}

// segment is the same for address spaces that share their memory.
func segment(space int) int {
	if space == ir.Private || space == ir.Local {
		return space
	}
	return ir.Global
}

// castPointer makes poison of the pointers whose objects are not in the new address space.
func (w *wave) castPointer(dst, src *register, space int) {
	dst.copy(src)
	for lane := range (w.active &^ dst.poison).each {
		if space != ir.Flat && segment(space) != segment(w.objects[dst.hi[lane]].space) {
			dst.poison, dst.uniform = dst.poison|1<<lane, false
		}
	}
}

// comparePointers gives poison wherever the answer depends on where the objects lie.
func (w *wave) comparePointers(p ir.Pred, dst, x, y *register) {
	dst.poison, dst.uniform = x.poison|y.poison, false
	for lane := range (w.active &^ dst.poison).each {
		a, b := x.at(lane), y.at(lane)
		if a.hi != b.hi || max(a.lo, b.lo) > uint64(w.objects[a.hi].size) || p.Signed() {
			dst.poison |= 1 << lane
		}
		dst.lo[lane] = outcomes[p][1+cmp.Compare(a.lo, b.lo)]
	}
}

// locate checks one lane's access, and returns the object and the offset into its bytes.
func (w *wave) locate(ptr *register, lane, size, align int) (*object, int, *ir.HaltError) {
	o, at := w.objects[ptr.hi[lane&63]], int(ptr.lo[lane&63])
	switch start := (w.Item + lane) * o.row; {
	case at < 0 || at > o.size-size || at&(align-1) != 0 || align > o.align:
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
	ptr, size := in.operand(0, 0), in.Type.Size()
	if ptr.poison&w.active != 0 {
		return errBadAddress
	}
	for e := range dst {
		dst[e].poison, dst[e].uniform = 0, false
	}
	if w.loadRows(dst, ptr, in.Type, in.Align) {
		return nil
	}
	for lane := range w.active.each {
		o, at, halt := w.locate(ptr, lane, size, in.Align)
		switch {
		case halt != nil:
			return halt
		case o.tracked && !w.trackLoad(o, lane, at, size):
			return errRace
		case !w.m.get(dst, lane, o, at, &in.Type):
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
			if p, ok := m.partAt(o, at+e*t.Bits/8); ok && p.typ == t.Elem() {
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

func (w *wave) store(in *instruction, _ []register) *ir.HaltError {
	src, ptr, t := in.args[0], in.operand(1, 0), &in.Args[0].Type
	size := t.Size()
	if ptr.poison&w.active != 0 {
		return errBadAddress
	}
	var visible lanes // those that store to a parameter's buffer
	for lane := range (w.active &^ w.storeRows(src, ptr, *t, in.Align)).each {
		o, at, halt := w.locate(ptr, lane, size, in.Align)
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
		if index := int(ptr.hi[lane]); index < w.m.firstGlobal() {
			visible |= 1 << lane
			w.noteWriter(in, lane, index, at)
		}
	}
	w.m.countStored(src, *t, visible)
	return nil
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
			for lane := range (defined & nonzero(src[i].hi[:])).each {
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
