package interp

import (
	"encoding/binary"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Nearly every access is of whole bytes, by lanes that keep to their own rows of one buffer. This
// file is only a faster spelling of load and store for those.

// ownRows is the buffer if an access is such a one, and otherwise nil.
func (m *Machine) ownRows(ptr *column, t ir.Type, align int) *object {
	index := ptr.hi[m.active.first()]
	o, size := &m.objects[index], uint64(t.Size())
	if t.IsPtr() || t.Bits < 8 || t.Bits > 64 || t.Bits&(t.Bits-1) != 0 || o.private || o.tracked || o.size < int(size) {
		return nil
	}
	row, last := uint64(o.row), uint64(o.size)-size
	for lane := range m.active.each {
		at, start := ptr.lo[lane], uint64(lane)*row
		if ptr.hi[lane] != index || at > last || at&uint64(align-1) != 0 || o.written && (at < start || at+size > start+row) {
			return nil
		}
	}
	return o
}

// gather reads one element for each active lane.
func (m *Machine) gather(into *[ir.MaxLanes]uint64, from []byte, ptr *column, bits int) {
	for lane := range m.active.each {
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
func (m *Machine) scatter(to []byte, from *[ir.MaxLanes]uint64, ptr *column, bits int) {
	for lane := range m.active.each {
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

func (m *Machine) loadRows(dst []column, ptr *column, t ir.Type, align int) (done bool) {
	o := m.ownRows(ptr, t, align)
	if o == nil || o.Undefined != nil {
		return false
	}
	for e := range dst {
		m.gather(&dst[e].lo, o.Bytes[e*t.Bits/8:], ptr, t.Bits)
	}
	return true
}

var allDefined [ir.MaxLanes]uint64

func (m *Machine) storeRows(src []column, ptr *column, t ir.Type, align int) (done bool) {
	for e := range src {
		if src[e].poison&m.active != 0 {
			return false
		}
	}
	o := m.ownRows(ptr, t, align)
	if o == nil || !o.written || m.watch.on {
		return false
	}
	for e := range src {
		m.scatter(o.Bytes[e*t.Bits/8:], &src[e].lo, ptr, t.Bits)
		m.scatter(o.Undefined[e*t.Bits/8:], &allDefined, ptr, t.Bits)
	}
	return true
}
