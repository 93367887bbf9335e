package interp

import "github.com/wavefuzz/wavefuzz/ir"

// This file has the operations that only move bits.

func (w *wave) selectValue(in *instruction, dst []register) *ir.HaltError {
	for e := range dst {
		x, y := in.operand(1, e), in.operand(2, e)
		if w.choose(&dst[e], in.operand(0, e), x, y); in.float != nil {
			// The flags speak of the arguments, and so of the one that is not chosen too.
			w.applyFloat(in.float, &dst[e], &dst[e], x, y)
		}
	}
	return nil
}

func (w *wave) choose(dst, cond, x, y *register) {
	if cond.uniform && cond.poison == 0 {
		if cond.lo[0] == 0 {
			x = y
		}
		dst.copy(x)
		return
	}
	blend := func(d, a, b *[ir.MaxLanes]uint64) {
		for i, c := range cond.lo[:w.Lanes] {
			d[i] = b[i] ^ (a[i]^b[i])&-(c&1)
		}
	}
	if blend(&dst.lo, &x.lo, &y.lo); dst.wide {
		blend(&dst.hi, &x.hi, &y.hi)
	}
	dst.poison, dst.uniform = cond.poison, false
	if x.poison|y.poison != 0 {
		first := cond.nonzero(w.Lanes)
		dst.poison |= x.poison&first | y.poison&^first
	}
}

func (w *wave) moveField(in *instruction, dst []register) *ir.HaltError {
	src := in.args[0]
	if in.Op == ir.ExtractValue {
		src = src[in.Args[0].Type.FieldStart(in.Index):]
	}
	if w.assign(dst, src, w.all()); in.Op == ir.InsertValue {
		w.assign(dst[in.Type.FieldStart(in.Index):][:len(in.args[1])], in.args[1], w.all())
	}
	return nil
}

func (w *wave) bitcast(in *instruction, dst []register) *ir.HaltError {
	switch from := in.Args[0].Type; {
	case from.IsPtr():
		w.castPointer(&dst[0], in.operand(0, 0), in.Type.Space)
	case from.Elem() == in.Type.Elem():
		w.assign(dst, in.args[0], w.all())
	default:
		w.recast(dst, in.Type, in.args[0], from)
	}
	return nil
}

// recast regroups bits, with element 0 lowest. An element that is poison, or a float whose bits are
// not fixed, spoils all that it overlaps.
func (w *wave) recast(dst []register, to ir.Type, src []register, from ir.Type) {
	mask, fromMask := widths[to.Bits].mask, widths[from.Bits].mask
	for e := range dst {
		d, start := &dst[e], e*to.Bits
		d.fill(word{}, false)
		for s := start / from.Bits; s*from.Bits < start+to.Bits; s++ {
			up, down := uint64(max(s*from.Bits-start, 0)), uint64(max(start-s*from.Bits, 0))
			d.poison, d.uniform = d.poison|src[s].poison, d.uniform && src[s].uniform
			for lane := range w.Lanes {
				d.set(lane, d.at(lane).or(src[s].at(lane).and(fromMask).shr(down).shl(up).and(mask)))
			}
			if from.IsFloat() {
				d.poison |= w.unfixed(&src[s])
			}
		}
	}
}

func (w *wave) shuffle(in *instruction, dst []register) *ir.HaltError {
	n := len(in.args[0])
	for e, from := range in.Mask {
		if from < 0 {
			dst[e].fill(word{}, true)
		} else {
			dst[e].copy(in.operand(from/n, from%n))
		}
	}
	return nil
}

// moveElement extracts or inserts one. An index that is out of range gives poison.
func (w *wave) moveElement(in *instruction, dst []register) *ir.HaltError {
	vector := in.args[0]
	index := in.operand(len(in.args)-1, 0)
	var users [ir.MaxLen]lanes // of each element
	lost := index.poison
	for lane := range w.active.each {
		some := everyone(index.uniform) | 1<<lane
		if at := index.at(lane); at.below(len(vector)) {
			users[at.lo] |= some
		} else {
			lost |= some
		}
		if index.uniform {
			break
		}
	}
	for e := range dst {
		dst[e].copy(&vector[e])
	}
	for e, some := range users[:len(vector)] {
		to, from := &dst[0], &vector[e]
		if in.Op == ir.InsertElement {
			to, from = &dst[e], in.operand(1, 0)
		}
		if some == everyone(true) && index.uniform {
			to.copy(from)
		} else if some != 0 {
			to.merge(from, some)
		}
	}
	for e := range dst {
		dst[e].poison, dst[e].uniform = dst[e].poison|lost, dst[e].uniform && lost == 0
	}
	return nil
}
