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
	regionScratch // the frame of each lane, one after the other
	regionLocal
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
	// waveOffset is where the wave's scratch starts in that of the whole dispatch. The base in
	// the scratch descriptor lies so much lower.
	waveOffset = 0x4000
)

// widestLoad is the most bytes that one instruction loads.
const widestLoad = 64

type region struct {
	base uint64
	data []byte // garbage follows it, up to a multiple of widestLoad
}

type memory struct {
	regions []region
	frame   int        // bytes of scratch for each lane
	addr    [64]uint64 // where the current instruction goes in each lane
}

// The pools of garbage. A launch's seed picks where it starts reading.
const garbageStarts = 1 << 10

var garbageWords, garbageBytes = func() (words []u32, bytes []byte) {
	random := rand.New(rand.NewPCG(1, 2))
	for range numVectors*ir.MaxLanes + garbageStarts {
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
	if cap(r.data) < padded {
		r.data = make([]byte, padded)
	}
	r.base, r.data = base, r.data[:size]
	rest := r.data[copy(r.data, contents):padded]
	for len(rest) > 0 {
		rest = rest[copy(rest, garbageBytes[m.garbage:]):]
	}
	return r.data
}

// reach finds the bytes of an access, or halts and gives nil. It also returns their region, which
// the next lane most likely hits too.
func (m *Machine) reach(in *inst, address uint64, size int) ([]byte, region) {
	a := &in.op.access
	index := address>>slotBits - firstSlot
	private := index == regionScratch || index == regionLocal
	if index < uint64(len(m.regions)) && (private && a.space >= spaceBuffer || !private && (index >= regionBuffers || !a.store)) {
		r := m.regions[index]
		offset, limit := address-r.base, uint64(len(r.data))
		// A load may have been widened to the end of an aligned block that holds valid bytes.
		if block := max(16, 1<<bits.Len(uint(size-1))); !a.store {
			limit = uint64(roundUp(len(r.data), block))
		}
		if offset < limit && offset+uint64(size) <= limit {
			return r.data[offset : offset+uint64(size)], r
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
	return nil, region{}
}

// transfer moves size bytes for each active lane, between m.addr and the registers from reg on.
func (m *Machine) transfer(in *inst, reg uint16, size int) {
	a := &in.op.access
	regs := m.v[reg:][:(size+3)/4]
	var r region
	for lanes := m.written; lanes != 0; lanes &= lanes - 1 {
		i := bits.TrailingZeros64(lanes) & 63
		var b []byte
		if offset := m.addr[i] - r.base; offset < uint64(len(r.data)) && int(offset)+size <= len(r.data) {
			b = r.data[offset:]
		} else if b, r = m.reach(in, m.addr[i], size); b == nil {
			return
		}
		switch {
		case size == 4 && a.store:
			le.PutUint32(b, regs[0][i])
		case size == 4:
			regs[0][i] = le.Uint32(b)
		case size < 4 && a.store:
			a.put(b, regs[0][i])
		case size < 4:
			regs[0][i] = a.get(b, regs[0][i])
		case a.store:
			for k := range regs {
				le.PutUint32(b[4*k:], regs[k][i])
			}
		default:
			for k := range regs {
				regs[k][i] = le.Uint32(b[4*k:])
			}
		}
	}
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

// The sources of a memory instruction. Each may be absent.
const (
	srcData    = 0
	srcVector  = 1 // an address or an offset for each lane
	srcBase    = 2 // a scalar address, or a buffer descriptor
	srcOffset  = 3 // a scalar offset
	srcData2   = 3 // of a paired LDS store
	addTIDFlag = 1 << 23
)

var noOffsets vec

// offsets gives the 32-bit vector part of an address.
func (m *Machine) offsets(in *inst) *vec {
	if o := &in.src[srcVector]; o.kind == vectorReg {
		return &m.v[o.reg]
	}
	return &noOffsets
}

// locate sets m.addr to base plus the instruction's vector address or offset.
func (m *Machine) locate(in *inst, base uint64) {
	addr, low := m.addr[:bits.Len64(m.written)], m.offsets(in)[:]
	if o := &in.src[srcVector]; o.n == 2 {
		high := m.v[o.reg+1][:]
		for i := range addr {
			addr[i] = base + join(low[i], high[i])
		}
		return
	}
	for i := range addr {
		addr[i] = base + uint64(low[i])
	}
}

// locateScratch does the same in each lane's own frame.
func (m *Machine) locateScratch(in *inst, base u32) bool {
	offsets, size := m.offsets(in), uint64(in.op.access.size)
	for lanes := m.written; lanes != 0; lanes &= lanes - 1 {
		i := bits.TrailingZeros64(lanes) & 63
		offset := uint64(base + offsets[i])
		if offset+size > uint64(m.frame) {
			detail := fmt.Sprintf("%s, at offset %d in lane %d", in.text, int32(offset), i)
			if !m.p.desc.known[fieldPrivateSize] && offset < maxFrame {
				m.halt(ir.Unsupported, "large stack frame without a kernel descriptor", detail)
			}
			m.halt(ir.Fault, "access outside the stack frame", detail)
			return false
		}
		m.addr[i] = scratchBase + uint64(i*m.frame) + offset
	}
	return true
}

// locateInBuffer follows a buffer descriptor. That of scratch interleaves the lanes' dwords, so
// its base and the scalar offset count bytes of the whole wave, and the rest bytes of one lane.
func (m *Machine) locateInBuffer(in *inst) bool {
	descriptor := in.src[srcBase].reg
	base, offset := m.pair(descriptor)&(1<<48-1), uint64(u32(m.read(&in.src[srcOffset])))
	if m.s[descriptor+3]&addTIDFlag == 0 {
		m.locate(in, base+offset+uint64(in.imm))
		return true
	}
	if m.p.desc.present { // else nothing says which register brought the wave's offset
		offset += base - scratchBase
	}
	if wave := uint64(m.p.wave); offset%(4*wave) == 0 && offset>>32 == 0 {
		return m.locateScratch(in, u32(int32(offset)/int32(wave)+in.imm))
	}
	if m.written != 0 {
		m.halt(ir.Fault, "access outside the stack frame", in.text)
	}
	return m.written == 0
}

func runMemory(m *Machine, in *inst) {
	a := &in.op.access
	m.written = m.exec()
	located := true
	switch a.space {
	case spaceScratch:
		located = m.locateScratch(in, u32(m.read(&in.src[srcBase]))+u32(in.imm))
	case spaceBuffer:
		located = m.locateInBuffer(in)
	default:
		m.locate(in, m.read(&in.src[srcBase])+uint64(in.imm))
	}
	if !located {
		return
	}
	m.transfer(in, in.data().reg, a.size)
	if !a.store || m.p.module.cpu.Major < 10 {
		m.waits.issue(in, vectorLoads)
	}
}

// data is the registers that a memory instruction loads or stores.
func (in *inst) data() *operand {
	if in.op.access.store {
		return &in.src[srcData]
	}
	return &in.dst
}

// runLocal runs an access to the LDS, where llc may put a private array. A paired access leaves
// the addresses of its first half in m.addr.
func runLocal(m *Machine, in *inst) {
	a := &in.op.access
	m.written = m.exec()
	offsets := *m.offsets(in) // a load may overwrite them
	half := func(reg uint16, offset int32) {
		for i, v := range offsets {
			m.addr[i] = localBase + uint64(v+u32(offset))
		}
		m.transfer(in, reg, a.size)
	}
	if a.stride != 0 {
		half(in.secondData(), in.offset1)
	}
	half(in.data().reg, in.imm)
	m.waits.issue(in, localAccess)
}

func (in *inst) secondData() uint16 {
	if in.op.access.store {
		return in.src[srcData2].reg
	}
	return in.dst.reg + uint16(in.dst.n)/2
}

func runScalarLoad(m *Machine, in *inst) {
	a := &in.op.access
	base, offset, immediate := m.read(&in.src[srcBase]), m.read(&in.src[srcOffset]), uint64(in.imm)
	m.waits.issue(in, scalarLoads)
	if m.p.module.system == pal && base>>32 == codeBase>>32 {
		// PAL code finds the scratch descriptor in a table near itself.
		words := scratchDescriptor(64)
		copy(m.s[in.dst.reg:][:in.dst.n], words[:])
		return
	}
	// The low bits are ignored. The manuals differ on whether that is before or after the sum.
	ignored := uint64(min(a.size, 4) - 1)
	address := (base + offset + immediate) &^ ignored
	if address != base&^ignored+offset&^ignored+immediate&^ignored {
		m.halt(ir.Undecided, "scalar load from a sum of unaligned parts", in.text)
		return
	}
	b, _ := m.reach(in, address, a.size)
	if b != nil && a.size < 4 {
		m.s[in.dst.reg] = a.get(b, 0)
	}
	for k := range len(b) / 4 {
		m.s[int(in.dst.reg)+k] = le.Uint32(b[4*k:])
	}
}

func scratchDescriptor(wave int) [4]u32 {
	const base, swizzled = scratchBase - waveOffset, 1 << 31
	stride := u32(bits.TrailingZeros(uint(wave/8))) << 21
	return [4]u32{base & (1<<32 - 1), base>>32 | swizzled, 1<<32 - 1, addTIDFlag | stride}
}
