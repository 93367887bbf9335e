package spirv

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// access is what a micro-operation does to memory. Its address is src[0], and what it stores src[1].
type access uint8

const (
	reads access = iota + 1
	writes
	forgets
)

// region is a buffer or a variable. The high bits of an address pick one: none for 0, then the
// variables, then one for each parameter. So a pointer keeps its provenance through memory and casts.
type region struct {
	size      uint64
	stride    uint64 // from one lane's copy to the next; 0 if the lanes share one
	bytes     []byte
	undefined []byte // empty while every bit is defined
	own       []byte // the storage for a variable's bytes
	// borrowed says that bytes are a launch's buffer, until a store makes them those of the overlay.
	borrowed bool
	overlay  ir.Overlay
}

// regionBits is how many low bits of an address are the offset.
func regionBits(pointerBits int) uint {
	if pointerBits == 32 {
		return 23
	}
	return 40
}

// resized is s with another length, and with no particular contents.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func (r *region) reset(size, stride, copies int) {
	r.size, r.stride = uint64(size), uint64(stride)
	r.own = resized(r.own, size*copies)
	r.bytes, r.undefined, r.borrowed = r.own, r.undefined[:0], false
}

// fill makes the region one copy of some memory.
func (r *region) fill(with ir.Memory) {
	r.reset(len(with.Bytes), 0, 1)
	copy(r.bytes, with.Bytes)
	r.undefined = append(r.undefined, with.Undefined...)
}

// borrow puts off the copy of a buffer until the first store, so that its size costs nothing if it is only read.
func (r *region) borrow(buffer []byte) {
	r.size, r.stride, r.bytes, r.undefined, r.borrowed = uint64(len(buffer)), 0, buffer, r.undefined[:0], true
}

// track makes room for undefined bits.
func (r *region) track() {
	if len(r.undefined) == 0 {
		r.undefined = resized(r.undefined, len(r.bytes))
		clear(r.undefined)
	}
}

func (r *region) memory() ir.Memory {
	if len(r.undefined) == 0 {
		return ir.Memory{Bytes: r.bytes}
	}
	return ir.Memory{Bytes: r.bytes, Undefined: r.undefined}
}

// size is the number of bytes that a load or a store touches.
func (u *micro) size() uint64 { return (uint64(u.bits) + 7) / 8 }

// window is the addresses at which one load or store fits into a region: count of them, from base.
type window struct {
	*region
	base, count uint64
}

// windowAt looks up the region that an address lies in. The window is empty if there is none.
func (m *Machine) windowAt(address, reach uint64) window {
	index := address >> m.regionBits
	if index >= uint64(len(m.regions)) || reach > m.regions[index].size {
		return window{}
	}
	return window{&m.regions[index], index << m.regionBits, m.regions[index].size - reach + 1}
}

// eachAccess hands visit a region, and the lanes whose addresses lie in it, until all are served.
// m.offsets then says where in the region's bytes each of those lanes loads or stores.
func (m *Machine) eachAccess(u *micro, visit func(*region, uint64)) *ir.HaltError {
	addresses := &m.regs[u.src[0]]
	if undefined := m.tainted[u.src[0]] & m.active; undefined != 0 {
		return m.badAccess(u, undefined, " has an undefined address")
	}
	for rest := m.active; rest != 0; {
		w := m.windowAt(addresses[bits.TrailingZeros64(rest)], uint64(u.n)+u.size())
		if addresses[bits.TrailingZeros64(rest)]-w.base >= w.count {
			return m.badAccess(u, rest, " leaves its buffer")
		}
		inside, own, misaligned := rest, uint64(u.n)+uint64(m.firstCopy)*w.stride, uint64(u.align-1)
		for lane, address := range addresses[:bits.Len64(rest)] {
			if address-w.base >= w.count || address&misaligned != 0 {
				inside &^= 1 << lane
			}
			m.offsets[lane], own = address-w.base+own, own+w.stride
		}
		if inside&rest&-rest == 0 {
			return m.badAccess(u, rest, " is not aligned as it says")
		}
		visit(w.region, inside)
		rest &^= inside
	}
	return nil
}

func (m *Machine) badAccess(u *micro, lanes uint64, why string) *ir.HaltError {
	what, lane := "a load", bits.TrailingZeros64(lanes)
	if u.access == writes {
		what = "a store"
	}
	return ir.Fault.Because(what + why).At(fmt.Sprintf("lane %d, address %#x", m.wave.Item+lane, m.regs[u.src[0]][lane]+uint64(u.n)))
}

func (m *Machine) load(u *micro) *ir.HaltError {
	m.tainted[u.dst] &^= m.active
	return m.eachAccess(u, func(r *region, lanes uint64) {
		dst, bytes, mask := &m.regs[u.dst], r.bytes, ones(int(u.bits))
		for lane := range each(lanes) {
			dst[lane] = get(bytes[m.offsets[lane]:]) & mask
		}
		if len(r.undefined) != 0 {
			for lane := range each(lanes) {
				m.taint(u.dst, lane, get(r.undefined[m.offsets[lane]:])&mask)
			}
		}
	})
}

func (m *Machine) store(u *micro) *ir.HaltError {
	return m.eachAccess(u, func(r *region, lanes uint64) {
		if r.borrowed {
			r.overlay.Reset(r.bytes, false)
			r.bytes, r.borrowed = r.overlay.Bytes, false
		}
		src, bytes, size := &m.regs[u.src[1]], r.bytes, u.size()
		for lane := range each(lanes) {
			r.overlay.Touch(int(m.offsets[lane]), int(size))
			put(bytes[m.offsets[lane]:][:size], src[lane])
		}
		if m.tainted[u.src[1]]&lanes != 0 || len(r.undefined) != 0 {
			r.track()
			for lane := range each(lanes) {
				put(r.undefined[m.offsets[lane]:][:size], m.undefinedBits(u.src[1], lane))
			}
		}
	})
}

// forget makes up to u.n bytes of a variable undefined.
func (m *Machine) forget(u *micro) *ir.HaltError {
	for lane := range each(m.active &^ m.tainted[u.src[0]]) {
		address := m.regs[u.src[0]][lane]
		w := m.windowAt(address, 1)
		if address-w.base >= w.count || w.stride == 0 {
			continue
		}
		w.track()
		own := uint64(m.firstCopy+lane) * w.stride
		at := own + address - w.base
		end := min(at+uint64(u.n), own+w.stride)
		m.steps += int(end-at) / 256
		for i := at; i < end; i++ {
			w.bytes[i], w.undefined[i] = garbage&0xff, 0xff
		}
	}
	return nil
}

// get reads the first eight bytes, or as many as there are.
func get(b []byte) (x uint64) {
	if len(b) >= 8 {
		return binary.LittleEndian.Uint64(b)
	}
	for i, c := range b {
		x |= uint64(c) << (8 * i)
	}
	return x
}

// put fills b with the low bytes of x.
func put(b []byte, x uint64) {
	switch len(b) {
	case 8:
		binary.LittleEndian.PutUint64(b, x)
	case 4:
		binary.LittleEndian.PutUint32(b, uint32(x))
	default:
		for i := range b {
			b[i], x = byte(x), x>>8
		}
	}
}
