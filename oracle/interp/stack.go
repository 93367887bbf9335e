package interp

import "github.com/wavefuzz/wavefuzz/ir"

// This file has the lives of private variables.

var (
	errLifetime     = ir.Unsupported.Because("IR: a lifetime marker on memory that is not private")
	errAllocaAgain  = ir.Unsupported.Because("IR: a dynamic alloca that runs again before its memory is freed")
	errAllocaSize   = ir.Undecided.Because("a dynamic alloca of poison, or of over 1 KiB")
	errStackPointer = ir.Undefined.Because("stackrestore of what stacksave did not give")
)

const maxDynamic = 1 << 10 // bytes

// dynamic is what each lane has of a dynamic alloca.
type dynamic struct {
	size [ir.MaxLanes]int
	made [ir.MaxLanes]uint64 // how many came before it in the wave
}

func (o *object) sizeIn(lane int) int {
	if o.dynamic != nil {
		return o.dynamic.size[lane]
	}
	return o.size
}

func (w *wave) alloca(in *instruction, dst []register) *ir.HaltError {
	o := w.objects[in.object]
	w.renew(o, w.active)
	if o.startsDead {
		o.live &^= w.active
	}
	dst[0].fill(word{hi: uint64(in.object)}, false)
	return nil
}

func (w *wave) dynamicAlloca(in *instruction, dst []register) *ir.HaltError {
	o, count := w.objects[in.object], in.operand(0, 0)
	if o.live&w.active != 0 {
		return errAllocaAgain
	}
	for lane := range w.active.each {
		if count.poison.has(lane) || !count.at(lane).below(maxDynamic/in.Stride+1) {
			return errAllocaSize
		}
		o.dynamic.size[lane], o.dynamic.made[lane] = int(count.lo[lane])*in.Stride, w.allocations
	}
	w.allocations++
	return w.alloca(in, dst)
}

func (w *wave) saveStack(_ *instruction, dst []register) *ir.HaltError {
	dst[0].fill(word{w.allocations, stackObject}, false)
	return nil
}

func (w *wave) restoreStack(in *instruction, _ []register) *ir.HaltError {
	saved := in.operand(0, 0)
	for lane := range w.active.each {
		if saved.poison.has(lane) || saved.hi[lane] != stackObject || in.Args[0].Op == ir.GEP {
			return errStackPointer
		}
		for _, index := range w.frame.variables {
			if o := w.objects[index]; o.dynamic != nil && o.dynamic.made[lane] >= saved.lo[lane] {
				o.live &^= 1 << lane
			}
		}
	}
	return nil
}

// renew starts the life of a private variable, with no value, in some lanes.
func (w *wave) renew(o *object, some lanes) {
	for lane := range some.each {
		o.forget(lane*o.size, o.sizeIn(lane))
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

// passByValue gives a parameter a copy of what its argument points to.
func (w *wave) passByValue(param *instruction, from *register) *ir.HaltError {
	own := w.objects[param.object]
	w.renew(own, w.active)
	if from.poison&w.active != 0 {
		return errBadAddress
	}
	for lane := range w.active.each {
		o, at, halt := w.locate(from, lane, own.size, 1)
		if halt != nil {
			return halt
		} else if o.space != ir.Private {
			return ir.Unsupported.Because("IR: a byval argument that is not private")
		}
		to := lane * own.size
		copy(own.Bytes[to:], o.Bytes[at:at+own.size])
		copy(own.Undefined[to:], o.Undefined[at:at+own.size])
		for i := 0; i < own.size && len(o.tags) > 0; i++ {
			if p, ok := w.m.partAt(o, at+i); ok && i+p.size <= own.size {
				w.m.putPart(own, part{to + i, p.size, p.typ, p.value})
			}
		}
	}
	param.result[0].fill(word{hi: uint64(param.object)}, false)
	return nil
}
