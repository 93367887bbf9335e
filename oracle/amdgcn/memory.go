package amdgcn

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"math/rand/v2"

	"github.com/wavefuzz/wavefuzz/ir"
)

var le = binary.LittleEndian

// The regions of the address space. Each has a slot of its own, far from the others.
const (
	regionKernarg = iota
	regionDispatch
	regionQueue
	regionConstants
	regionVariables
	regionScratch // the frame of each lane of the current wave, one after the other
	regionLocal   // the LDS of the current work-group
	regionBuffers // and on, one for each parameter

	slotBits  = 34
	firstSlot = 0x1000
	maxParams = 0x800
)

// slotLine is a 4 GiB line inside a region's slot.
func slotLine(region int) uint64 { return uint64(firstSlot+region)<<slotBits + 1<<32 }

const (
	scratchBase = (firstSlot+regionScratch)<<slotBits + 1<<32
	localBase   = (firstSlot+regionLocal)<<slotBits + 1<<32
	// privateAperture is the high word of a flat address in the lane's own frame.
	privateAperture = 0x5000_0000
	// localAperture is the same for the LDS.
	localAperture = 0x4000_0000
	// waveOffset is where the wave's scratch starts in that of the whole dispatch. The base in
	// the scratch descriptor lies so much lower.
	waveOffset = 0x4000
)

// widestLoad is the most bytes that one instruction loads.
const widestLoad = 64

type region struct {
	base uint64
	data []byte // garbage follows it, up to a multiple of widestLoad
	own  []byte // the storage for data, unless that is a launch's buffer
	// borrowed says that data is such a one, until a store makes it that of the overlay.
	borrowed, overlaid bool
	overlay            ir.Overlay
}

type memory struct {
	regions    []region
	frame      int      // bytes of scratch for each lane
	grownFor   *Program // has a stack of open size, which has needed grownFrame
	grownFrame int
	localSize  int        // bytes of LDS
	hasLocal   bool       // the code can reach it
	addr       [64]uint64 // where the current instruction goes in each lane
	offset     vec        // the same, from the start of a region
}

// The pools of garbage. A launch's seed picks where it starts reading.
const garbageStarts = 1 << 10

var garbageWords, garbageBytes = func() (words []u32, bytes []byte) {
	random := rand.New(rand.NewPCG(1, 2))
	for range (regShadow+1)*ir.MaxLanes + garbageStarts + numScalars {
		w := random.Uint32() | 1<<random.IntN(32)
		words, bytes = append(words, w), le.AppendUint32(bytes, w)
	}
	return words, bytes
}()

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

// allot gives a region size bytes, which start with contents and go on with garbage.
func (m *Machine) allot(index int, base uint64, size int, contents []byte) []byte {
	r := &m.regions[index]
	padded := roundUp(size, widestLoad)
	if cap(r.own) < padded {
		r.own = make([]byte, padded)
	}
	r.base, r.data, r.borrowed, r.overlaid = base, r.own[:size], false, false
	rest := r.data[copy(r.data, contents):padded]
	for len(rest) > 0 {
		rest = rest[copy(rest, garbageBytes[m.garbage:]):]
	}
	return r.data
}

// window is as much of a region as one access may touch.
type window struct {
	*region
	data []byte
}

// reach finds the region that holds an access, cut to what such an access may touch. If there is
// none it halts.
func (m *Machine) reach(in *inst, address uint64) (window, bool) {
	a := &in.op.access
	index := address>>slotBits - firstSlot
	private := index == regionScratch || index == regionLocal
	if index < uint64(len(m.regions)) && (private && a.space >= spaceFlat || !private && (index >= regionVariables || !a.store)) {
		whole := &m.regions[index]
		if whole.borrowed && a.store {
			whole.overlay.Reset(whole.data, false)
			whole.data, whole.borrowed, whole.overlaid = whole.overlay.Bytes, false, true
		}
		r := window{whole, whole.data}
		if index == regionKernarg && m.p.desc.known[fieldKernargSize] && int64(address-r.base) >= int64(m.p.desc.value[fieldKernargSize]) {
			m.breach(BeyondArguments, in.text)
			return window{}, false
		}
		if !a.store {
			// A load may have been widened to the end of an aligned block that holds valid bytes.
			block := max(16, 1<<bits.Len(uint(a.size-1)))
			r.data = r.data[:(len(r.data)+block-1)&-block]
		}
		if offset := address - r.base; offset < r.starts(a.size) {
			return r, true
		} else if !a.store && index >= regionBuffers && offset < uint64(len(whole.data)) && m.hasRangeCheck(in) {
			m.halt(ir.Undecided, "a widened load that leaves a buffer, where its range check decides", in.text)
			return window{}, false
		}
	}
	verb, detail := "load", fmt.Sprintf("%s, at %#x", in.text, address)
	if a.store {
		verb = "store"
	}
	if index >= regionBuffers && index < uint64(len(m.regions)) {
		detail = fmt.Sprintf("%s, at offset %d of argument %d", in.text, int64(address-m.regions[index].base), index-regionBuffers)
	}
	m.halt(ir.Fault, verb+" outside the buffers", detail)
	return window{}, false
}

// starts is the number of offsets at which an access of the given size fits.
func (r window) starts(size int) uint64 { return uint64(max(len(r.data)-size+1, 0)) }

// transfer moves the data of each active lane between m.addr and the registers from reg on.
func (m *Machine) transfer(in *inst, reg uint16) {
	if in.op.access.atomic != nil {
		m.update(in)
		return
	}
	if m.AtomicsOnly && in.op.access.size >= 4 {
		m.followUpdates(in)
	}
	if m.p.hasBarrier && in.op.access.space == spaceLocal {
		m.followLocal(in)
	}
	for lanes := m.written; lanes != 0; {
		r, ok := m.reach(in, m.addr[bits.TrailingZeros64(lanes)])
		if !ok {
			return
		}
		// Most often all the lanes go to this region.
		here, starts := lanes, r.starts(in.op.access.size)
		var furthest uint64
		for i, address := range m.addr[:bits.Len64(lanes)] {
			m.offset[i], furthest = u32(address-r.base), max(furthest, address-r.base)
		}
		if furthest >= starts {
			for i, address := range m.addr {
				here &^= uint64(bit(address-r.base >= starts)) << i
			}
		}
		if r.overlaid && in.op.access.store {
			eachLane(here, func(i int) { r.overlay.Touch(int(m.offset[i]), in.op.access.size) })
		}
		in.op.access.move(r.data, &m.offset, here, m.v[reg:])
		lanes &^= here
	}
}

func (a *access) move(data []byte, offset *vec, lanes uint64, regs []vec) {
	at := func(i, size int) []byte { return data[offset[i]:][:size] }
	switch r := &regs[0]; {
	case a.size < 4 && a.store:
		eachLane(lanes, func(i int) { a.put(data[offset[i]:], r[i]) })
	case a.size < 4:
		eachLane(lanes, func(i int) { r[i] = a.get(data[offset[i]:], r[i]) })
	case a.size == 4 && a.store:
		eachLane(lanes, func(i int) { le.PutUint32(at(i, 4), r[i]) })
	case a.size == 4:
		eachLane(lanes, func(i int) { r[i] = le.Uint32(at(i, 4)) })
	case a.size == 8 && a.store:
		r := (*[2]vec)(regs)
		eachLane(lanes, func(i int) { le.PutUint64(at(i, 8), join(r[0][i], r[1][i])) })
	case a.size == 8:
		r := (*[2]vec)(regs)
		eachLane(lanes, func(i int) {
			b := at(i, 8)
			r[0][i], r[1][i] = le.Uint32(b), le.Uint32(b[4:])
		})
	default:
		a.moveWide(data, offset, lanes, regs)
	}
}

// moveWide moves three or four dwords. For three, the last is moved twice.
func (a *access) moveWide(data []byte, offset *vec, lanes uint64, regs []vec) {
	r, last, lastAt := (*[3]vec)(regs), &regs[a.size/4-1], u32(a.size-4)
	if a.store {
		eachLane(lanes, func(i int) {
			b := (*[12]byte)(data[offset[i]:])
			le.PutUint32(b[0:], r[0][i])
			le.PutUint32(b[4:], r[1][i])
			le.PutUint32(b[8:], r[2][i])
			le.PutUint32(data[offset[i]+lastAt:], last[i])
		})
		return
	}
	eachLane(lanes, func(i int) {
		b := (*[12]byte)(data[offset[i]:])
		r[0][i], r[1][i], r[2][i], last[i] = le.Uint32(b[0:]), le.Uint32(b[4:]), le.Uint32(b[8:]), le.Uint32(data[offset[i]+lastAt:])
	})
}

// put and get are the accesses of less than a dword.
func (a *access) put(b []byte, v u32) {
	if a.half == highHalf {
		v >>= 16
	}
	if b[0] = byte(v); a.size == 2 {
		b[1] = byte(v >> 8)
	}
}

func (a *access) get(b []byte, old u32) u32 {
	v := u32(b[0])
	if a.size == 2 {
		v |= u32(b[1]) << 8
	}
	switch v = v ^ a.sign - a.sign; a.half {
	case lowHalf:
		return old&^0xffff | v&0xffff
	case highHalf:
		return old&0xffff | v<<16
	}
	return v
}
