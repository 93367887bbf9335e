package interp

import (
	"encoding/binary"
	"math/bits"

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
	// Each lane must be at most slack bytes into its row. A buffer that nothing writes is one row for all.
	row, last, slack := uint64(o.row), uint64(o.size)-size, uint64(o.row)-size
	if !o.written {
		row, slack = 0, last
	} else if row < size {
		return nil
	}
	var all uint64
	for some := w.active; some != 0; some &= some - 1 {
		lane := some.first()
		at := ptr.lo[lane]
		if all |= at; ptr.hi[lane] != index || at > last || at-uint64(w.Item+lane)*row > slack {
			return nil
		}
	}
	if all&uint64(align-1) != 0 {
		return nil
	}
	return o
}

// gather reads one element for each of some lanes.
func gather(some lanes, into *[ir.MaxLanes]uint64, from []byte, ptr *register, bits int) {
	for ; some != 0; some &= some - 1 {
		switch lane := some.first(); bits {
		case 32:
			into[lane] = uint64(binary.LittleEndian.Uint32(from[ptr.lo[lane]:]))
		case 16:
			into[lane] = uint64(binary.LittleEndian.Uint16(from[ptr.lo[lane]:]))
		case 8:
			into[lane] = uint64(from[ptr.lo[lane]])
		default:
			into[lane] = binary.LittleEndian.Uint64(from[ptr.lo[lane]:])
		}
	}
}

// scatter writes one defined element for each of some lanes.
func scatter(some lanes, to, undefined []byte, from *[ir.MaxLanes]uint64, ptr *register, bits int) {
	for ; some != 0; some &= some - 1 {
		lane := some.first()
		switch at, x := ptr.lo[lane], from[lane]; bits {
		case 32:
			binary.LittleEndian.PutUint32(to[at:], uint32(x))
			binary.LittleEndian.PutUint32(undefined[at:], 0)
		case 16:
			binary.LittleEndian.PutUint16(to[at:], uint16(x))
			binary.LittleEndian.PutUint16(undefined[at:], 0)
		case 8:
			to[at], undefined[at] = byte(x), 0
		default:
			binary.LittleEndian.PutUint64(to[at:], x)
			binary.LittleEndian.PutUint64(undefined[at:], 0)
		}
	}
}

func (w *wave) loadRows(dst []register, ptr *register, t ir.Type, align int) (done bool) {
	o := w.ownRows(ptr, t, align)
	if o == nil || o.Undefined != nil {
		return false
	}
	for e := range dst {
		gather(w.active, &dst[e].lo, o.Bytes[e*t.Bits/8:], ptr, t.Bits)
		if dst[e].wide {
			clear(dst[e].hi[:])
		}
	}
	return true
}

// storeRows returns the lanes that it has done.
func (w *wave) storeRows(src []register, ptr *register, t ir.Type, align int) (done lanes) {
	o := w.ownRows(ptr, t, align)
	if o == nil || !o.written || w.m.watch.on {
		return 0
	}
	done = w.active
	first, last := ptr.lo[done.first()], ptr.lo[63-bits.LeadingZeros64(uint64(done))] // rows lie in the order of lanes
	o.overlay.Touch(int(first), int(last-first)+t.Size())
	for e := range src {
		scatter(w.active, o.Bytes[e*t.Bits/8:], o.Undefined[e*t.Bits/8:], &src[e].lo, ptr, t.Bits)
		if done &^= src[e].poison; t.IsFloat() {
			done &^= nonzero(src[e].hi[:w.Lanes])
		}
	}
	w.m.countStored(src, t, done)
	return done
}
