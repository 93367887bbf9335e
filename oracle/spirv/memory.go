package spirv

import (
	"encoding/binary"
	"fmt"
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
// variables, then one for each parameter.
type region struct {
	size      uint64
	stride    uint64 // from one lane's copy to the next; 0 if the lanes share one
	bytes     []byte
	undefined []byte // empty while every bit is defined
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
	r.bytes, r.undefined = resized(r.bytes, size*copies), r.undefined[:0]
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

// locate finds the bytes at an offset from an address. The region is nil if there are none.
func (m *Machine) locate(address, offset, size uint64, lane int) (*region, uint64) {
	index, at := address>>(m.regionBits&63), address&(1<<(m.regionBits&63)-1)+offset
	if index >= uint64(len(m.regions)) || at+size > m.regions[index].size {
		return nil, 0
	}
	r := &m.regions[index]
	return r, at + uint64(lane)*r.stride
}

// badAccess says why a lane cannot load or store.
func (m *Machine) badAccess(u *micro, lane int) *ir.HaltError {
	what, address := "a load", m.regs[u.src[0]][lane]
	if u.access == writes {
		what = "a store"
	}
	why := " leaves its buffer"
	if r, _ := m.locate(address, uint64(u.n), u.size(), lane); r != nil {
		why = " is not aligned as it says"
	}
	if m.undefinedBits(u.src[0], lane) != 0 {
		why = " has an undefined address"
	}
	return ir.Fault.Because(what + why).At(fmt.Sprintf("lane %d, address %#x", lane, address+uint64(u.n)))
}

func (m *Machine) load(u *micro) *ir.HaltError {
	addresses, dst, tainted := &m.regs[u.src[0]], &m.regs[u.dst], m.tainted[u.src[0]]
	size, mask, misaligned := u.size(), ones(int(u.bits)), uint64(u.align-1)
	m.tainted[u.dst] &^= m.active
	for lane := range each(m.active) {
		r, at := m.locate(addresses[lane], uint64(u.n), size, lane)
		if r == nil || addresses[lane]&misaligned|tainted>>lane&1 != 0 {
			return m.badAccess(u, lane)
		}
		dst[lane] = get(r.bytes[at:]) & mask
		if len(r.undefined) != 0 {
			m.taint(u.dst, lane, get(r.undefined[at:])&mask)
		}
	}
	return nil
}

func (m *Machine) store(u *micro) *ir.HaltError {
	addresses, src, tainted := &m.regs[u.src[0]], &m.regs[u.src[1]], m.tainted[u.src[0]]
	size, misaligned, undefined := u.size(), uint64(u.align-1), m.tainted[u.src[1]]&m.active != 0
	for lane := range each(m.active) {
		r, at := m.locate(addresses[lane], uint64(u.n), size, lane)
		if r == nil || addresses[lane]&misaligned|tainted>>lane&1 != 0 {
			return m.badAccess(u, lane)
		}
		put(r.bytes[at:at+size], src[lane])
		if undefined || len(r.undefined) != 0 {
			r.track()
			put(r.undefined[at:at+size], m.undefinedBits(u.src[1], lane))
		}
	}
	return nil
}

// forget makes up to u.n bytes of a variable undefined.
func (m *Machine) forget(u *micro) *ir.HaltError {
	for lane := range each(m.active &^ m.tainted[u.src[0]]) {
		r, at := m.locate(m.regs[u.src[0]][lane], 0, 1, lane)
		if r == nil || r.stride == 0 {
			continue
		}
		r.track()
		end := min(at+uint64(u.n), uint64(lane+1)*r.stride)
		m.steps += int(end-at) / 256
		for i := at; i < end; i++ {
			r.bytes[i], r.undefined[i] = garbage&0xff, 0xff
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
