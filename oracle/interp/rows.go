package interp

import (
	"encoding/binary"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Nearly every access is of whole bytes, by lanes that keep to their own rows of one buffer. This
// file is only a faster spelling of load and store for those.

// ownRows is the buffer if an access is such a one, and otherwise nil.
func (w *wave) ownRows(ptr *register, t ir.Type, align int) *object {
	index := ptr.hi[w.active.first()]
	o, size := w.objects[index], uint64(t.Size())
	if !t.IsNumeric() || t.Bits < 8 || t.Bits > 64 || t.Bits&(t.Bits-1) != 0 || o.space != ir.Global || align > o.align || o.tracked || o.size < int(size) {
		return nil
	}
	row, last := uint64(o.row), uint64(o.size)-size
	for lane := range w.active.each {
		at, start := ptr.lo[lane], uint64(w.Item+lane)*row
		if ptr.hi[lane] != index || at > last || at&uint64(align-1) != 0 || o.written && (at < start || at+size > start+row) {
			return nil
		}
	}
	return o
}

// gather reads one element for each active lane.
func (w *wave) gather(into *[ir.MaxLanes]uint64, from []byte, ptr *register, bits int) {
	for lane := range w.active.each {
		switch data := from[ptr.lo[lane]:]; bits {
		case 8:
			into[lane] = uint64(data[0])
		case 16:
			into[lane] = uint64(binary.LittleEndian.Uint16(data))
		case 32:
			into[lane] = uint64(binary.LittleEndian.Uint32(data))
		default:
			into[lane] = binary.LittleEndian.Uint64(data)
		}
	}
}

// scatter writes one element for each active lane.
func (w *wave) scatter(to []byte, from *[ir.MaxLanes]uint64, ptr *register, bits int) {
	for lane := range w.active.each {
		switch data := to[ptr.lo[lane]:]; bits {
		case 8:
			data[0] = byte(from[lane])
		case 16:
			binary.LittleEndian.PutUint16(data, uint16(from[lane]))
		case 32:
			binary.LittleEndian.PutUint32(data, uint32(from[lane]))
		default:
			binary.LittleEndian.PutUint64(data, from[lane])
		}
	}
}

func (w *wave) loadRows(dst []register, ptr *register, t ir.Type, align int) (done bool) {
	o := w.ownRows(ptr, t, align)
	if o == nil || o.Undefined != nil {
		return false
	}
	for e := range dst {
		w.gather(&dst[e].lo, o.Bytes[e*t.Bits/8:], ptr, t.Bits)
		if dst[e].wide {
			dst[e].hi = zeros
		}
	}
	return true
}

var zeros [ir.MaxLanes]uint64

// storeRows returns the lanes that it has done.
func (w *wave) storeRows(src []register, ptr *register, t ir.Type, align int) (done lanes) {
	o := w.ownRows(ptr, t, align)
	if o == nil || !o.written || w.m.watch.on {
		return 0
	}
	done = w.active
	for e := range src {
		w.scatter(o.Bytes[e*t.Bits/8:], &src[e].lo, ptr, t.Bits)
		w.scatter(o.Undefined[e*t.Bits/8:], &zeros, ptr, t.Bits)
		if done &^= src[e].poison; t.IsFloat() {
			done &^= nonzero(src[e].hi[:w.Lanes])
		}
	}
	w.m.countStored(src, t, done)
	return done
}
