package interp

import (
	"cmp"

	"github.com/wavefuzz/wavefuzz/ir"
)

// This file has what can be said of pointers without knowing where their objects lie. All else is poison.

var errResource = ir.Unsupported.Because("IR: a buffer resource that is not all of one buffer, or whose stride is swizzled or variable")

func (w *wave) offset(in *instruction, result []register) *ir.HaltError {
	dst, base, index := &result[0], in.operand(0, 0), in.operand(1, 0)
	width, stride := uint64(in.Type.Bits), int64(in.Stride)
	if in.Type.Space == ir.BufferFat {
		width = 32
	}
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
		i, size := signed(index.lo[lane], bits), uint64(w.objects[base.hi[lane]].sizeIn(lane))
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
func segment(space ir.Space) ir.Space {
	if space == ir.Private || space == ir.Local {
		return space
	}
	return ir.Global
}

// castPointer makes poison of the pointers whose objects are not in the new address space. Null stays
// the pointer to nothing, whatever its bits are there.
func (w *wave) castPointer(dst, src *register, space ir.Space) {
	dst.copy(src)
	for lane := range (w.active &^ dst.poison).each {
		at := dst.at(lane)
		if at.hi == nullObject && at.lo != 0 || at.hi != nullObject && space != ir.Flat && segment(space) != segment(w.objects[at.hi].space) {
			dst.poison, dst.uniform = dst.poison|1<<lane, false
		}
	}
}

// perLane computes a result in each active lane from two operands that are not poison there.
func (w *wave) perLane(dst, x, y *register, f func(lane int, a, b word) (result word, known bool)) {
	dst.poison, dst.uniform = x.poison|y.poison, false
	for lane := range (w.active &^ dst.poison).each {
		result, known := f(lane, x.at(lane), y.at(lane))
		if dst.set(lane, result); !known {
			dst.poison |= 1 << lane
		}
	}
}

// isUnique reports whether no pointer to another object can have the same address.
func (w *wave) isUnique(lane int, p word) bool {
	o := w.objects[p.hi]
	return p == word{} || p.lo < uint64(o.sizeIn(lane)) && o.written && !o.startsDead && (o.space != ir.Private || o.live.has(lane)) ||
		p.lo < uint64(o.size) && p.hi >= firstParam && int(p.hi) < w.m.firstGlobal()
}

func (w *wave) comparePointers(p ir.Pred, dst, x, y *register) {
	w.perLane(dst, x, y, func(lane int, a, b word) (word, bool) {
		if a.hi != b.hi {
			return truth(p == ir.NE), p <= ir.NE && w.isUnique(lane, a) && w.isUnique(lane, b)
		}
		inside := max(a.lo, b.lo) <= uint64(w.objects[a.hi].sizeIn(lane))
		return small(outcomes[p][1+cmp.Compare(a.lo, b.lo)]), p <= ir.NE || inside && !p.Signed()
	})
}

func (w *wave) testSpace(in *instruction, dst []register) *ir.HaltError {
	space := map[ir.Op]ir.Space{ir.IsShared: ir.Local, ir.IsPrivate: ir.Private}[in.Op]
	w.perLane(&dst[0], in.operand(0, 0), absent, func(lane int, p, _ word) (word, bool) {
		return truth(w.objects[p.hi].space == space), p.lo <= uint64(w.objects[p.hi].sizeIn(lane))
	})
	return nil
}

// maskPointer knows the bits that an object's alignment fixes.
func (w *wave) maskPointer(in *instruction, dst []register) *ir.HaltError {
	bits := uint64(in.Args[1].Type.Bits)
	w.perLane(&dst[0], in.operand(0, 0), in.operand(1, 0), func(_ int, p, mask word) (word, bool) {
		cleared := ^uint64(signed(mask.lo, min(bits, 64)))
		return word{p.lo &^ cleared, p.hi}, cleared < uint64(w.objects[p.hi].align)
	})
	return nil
}

// unknownAddress is the meaning of a cast between pointers and integers, unless addressRule has more.
func unknownAddress(_ *wave, _ *instruction, dst []register) *ir.HaltError {
	dst[0].fill(word{}, true)
	return nil
}

// isAddress reports whether v is all the bits of a pointer.
func isAddress(v *ir.Value) bool { return v.Op == ir.PtrToInt && v.Type.Bits == v.Args[0].Type.Bits }

// addressRule gives a meaning to the uses of ptrtoint that do not depend on where an object lies:
// the distance within one, the bits below its alignment, and the way back to a pointer. The handler
// takes the two operands that come with it.
func addressRule(v *ir.Value) (x, y *ir.Value, run handler) {
	with := func(f func(w *wave, a, b word) (word, bool)) handler {
		return func(w *wave, in *instruction, dst []register) *ir.HaltError {
			w.perLane(&dst[0], in.operand(0, 0), in.operand(1, 0), func(_ int, a, b word) (word, bool) { return f(w, a, b) })
			return nil
		}
	}
	lowBits := with(func(w *wave, p, mask word) (word, bool) {
		return small(p.lo & mask.lo), mask.below(w.objects[p.hi].align)
	})
	if len(v.Args) == 0 {
		return nil, nil, nil
	}
	switch first, last := v.Args[0], v.Args[len(v.Args)-1]; {
	case v.Op == ir.Sub && isAddress(first) && isAddress(last) && first.Args[0].Type == last.Args[0].Type && v.Flags == 0:
		return first.Args[0], last.Args[0], with(func(_ *wave, p, q word) (word, bool) {
			return widths[v.Type.Bits].wrap(small(p.lo - q.lo)), p.hi == q.hi
		})
	case v.Op == ir.And && first.Op == ir.PtrToInt:
		return first.Args[0], last, lowBits
	case v.Op != ir.IntToPtr:
	case isAddress(first) && first.Args[0].Type == v.Type:
		return first.Args[0], first.Args[0], with(func(_ *wave, p, _ word) (word, bool) { return p, true })
	case first.Op == ir.Add && first.Flags == 0 && isAddress(first.Args[0]) && first.Args[0].Args[0].Type == v.Type:
		return first.Args[0].Args[0], first.Args[1], with(func(_ *wave, p, by word) (word, bool) {
			return word{uint64(signed(p.lo+by.lo, uint64(v.Type.Bits))), p.hi}, true
		})
	}
	return nil, nil, nil
}

// makeResource takes only resources whose range check leaves every access to the buffer as it is.
func (w *wave) makeResource(in *instruction, dst []register) *ir.HaltError {
	const addsLane, swizzles = 1 << 23, 1 << 14
	base, stride, records, flags := in.operand(0, 0), in.operand(1, 0), in.operand(2, 0), in.operand(3, 0)
	dst[0].copy(base)
	dst[0].poison, dst[0].uniform = base.poison|stride.poison|records.poison|flags.poison, false
	for lane := range (w.active &^ dst[0].poison).each {
		o := w.objects[base.hi[lane]]
		if base.lo[lane] != 0 || segment(o.space) != ir.Global || stride.lo[lane] >= swizzles || uint64(uint32(records.lo[lane])) < uint64(o.size) || flags.lo[lane]&addsLane != 0 {
			return errResource
		}
	}
	return nil
}

// bufferAddress adds unsigned offsets, and perhaps an index times the resource's stride.
func (w *wave) bufferAddress(in *instruction, dst []register) *ir.HaltError {
	dst[0].copy(in.operand(0, 0))
	for i := 1; i < len(in.Args)-1; i++ {
		unit, known := 1, true
		if in.Op == ir.StructAddress && i == 1 {
			unit, known = in.Args[0].RecordSize(len(w.m.functions) == 1)
		}
		if !known {
			return errResource
		}
		w.perLane(&dst[0], &dst[0], in.operand(i, 0), func(_ int, p, by word) (word, bool) { return word{p.lo + by.lo*uint64(unit), p.hi}, true })
	}
	return nil
}
