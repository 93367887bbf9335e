package amdgcn

import (
	"fmt"
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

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
	if m.p.module.cpu.gfx125 && in.op.access.space != spaceBuffer {
		for i := range addr {
			addr[i] = base + uint64(int32(low[i]))*in.scale()
		}
		return
	}
	for i := range addr {
		addr[i] = base + uint64(low[i])
	}
}

// scale is the unit of an access's offset register.
func (in *inst) scale() uint64 {
	if in.uses&usesScale != 0 {
		return uint64(in.op.access.size)
	}
	return 1
}

// locateScratch does the same in each lane's own frame.
func (m *Machine) locateScratch(in *inst, base u32) bool {
	offsets, scale := m.offsets(in), u32(in.scale())
	for lanes := m.written; lanes != 0; lanes &= lanes - 1 {
		if i := bits.TrailingZeros64(lanes) & 63; !m.locateInFrame(in, i, i, base+offsets[i]*scale) {
			return false
		}
	}
	return true
}

// locateFlat sends the lanes whose address is in an aperture to their frames or the LDS. It gives
// the counter that says when the access is done.
func (m *Machine) locateFlat(in *inst) (c counter, ok bool) {
	m.locate(in, m.read(&in.src[srcBase])+uint64(in.imm))
	local := uint64(0)
	for lanes := m.written; lanes != 0; lanes &= lanes - 1 {
		i := bits.TrailingZeros64(lanes) & 63
		switch private := m.addr[i] - flatScratchBase; {
		case m.addr[i]>>32 == privateAperture:
			if !m.locateInFrame(in, i, i, u32(m.addr[i])) {
				return 0, false
			}
		case m.p.module.cpu.gfx125 && private&^(31<<laneShift)>>32 == 0:
			if !m.locateInFrame(in, i, int(private>>laneShift), u32(private)) {
				return 0, false
			}
		case m.addr[i]>>32 == localAperture:
			m.addr[i], local = localBase+uint64(u32(m.addr[i])), local|1<<i
		}
	}
	if local != 0 && local == m.written {
		m.waits.issued[vectorLoads]++
		return localAccess, true
	}
	m.waits.issued[localAccess]++
	return vectorLoads, true
}

// locateInFrame sends a lane to the frame of owner.
func (m *Machine) locateInFrame(in *inst, lane, owner int, offset u32) bool {
	if i := (int(offset) - privateParams) / privateSpacing; offset >= privateParams && i < len(m.sig.Params) && isPrivate(m.sig.Params[i]) {
		if at, share := int(offset%privateSpacing), len(m.launch.Args[i])/ir.MaxLanes; at+in.op.access.size <= share {
			m.addr[lane] = m.regions[regionBuffers+i].base + uint64(owner*share+at)
			return true
		}
	}
	if int(offset)+in.op.access.size > m.frame {
		m.leaveFrame(in, lane, offset)
		return false
	}
	if offset < stackStart && in.op.access.store && m.isCallee() {
		m.breach("a function writes to its caller's frame", fmt.Sprintf("%s, in lane %d", in.text, lane))
		return false
	}
	m.stack()
	m.addr[lane] = m.regions[regionScratch].base + uint64(owner*m.frame) + uint64(offset)
	return true
}

func (m *Machine) leaveFrame(in *inst, lane int, offset u32) {
	detail := fmt.Sprintf("%s, at offset %d in lane %d", in.text, int32(offset), lane)
	if desc := &m.p.desc; (!desc.known[fieldPrivateSize] || desc.value[fieldDynamicStack] != 0) && offset < maxFrame && m.err == nil {
		m.grownFor, m.grownFrame = m.p, min(2*int(offset)+widestLoad, maxFrame+widestLoad)
		m.halt(ir.Unsupported, outgrown, detail)
	}
	m.halt(ir.Fault, "access outside the stack frame", detail)
}

// described gives the base and the size of a record in a memory instruction's buffer descriptor.
func (m *Machine) described(in *inst) (base, stride uint64) {
	const strideMask = 1<<14 - 1
	descriptor := in.src[srcBase].reg
	if m.p.module.cpu.gfx125 {
		return m.pair(descriptor) & (1<<57 - 1), uint64(m.s[descriptor+3] >> 12 & strideMask)
	}
	return m.pair(descriptor) & (1<<48 - 1), m.pair(descriptor) >> 48 & strideMask
}

// withStride adds the records' size to the descriptor of a parameter.
func (m *Machine) withStride(descriptor []byte) {
	if m.p.module.cpu.gfx125 {
		le.PutUint32(descriptor[12:], ir.ParamStride<<12)
	} else {
		le.PutUint16(descriptor[6:], ir.ParamStride)
	}
}

// hasRangeCheck reports whether an access goes through a descriptor with a size. llc's own have 0 or all ones.
func (m *Machine) hasRangeCheck(in *inst) bool {
	a := &in.op.access
	return (a.described || a.space == spaceBuffer) && m.s[in.src[srcBase].reg+2]+1 > 1
}

const negativeOffset = "a negative offset into a buffer, whose range check differs between generations"

// locateInRecords is for a descriptor that is not scratch's. The index comes before the offset.
func (m *Machine) locateInRecords(in *inst, base, stride uint64) bool {
	indices, offsets := &noOffsets, &noOffsets
	if in.uses&usesIdxen != 0 {
		indices = m.offsets(in)
	}
	if in.uses&usesOffen != 0 {
		offsets = &m.v[in.src[srcVector].reg+uint16(in.src[srcVector].n)-1]
	}
	var signs u32
	scalar := u32(m.read(&in.src[srcOffset]))
	eachLane(m.written, func(i int) {
		m.addr[i], signs = base+uint64(indices[i])*stride+uint64(offsets[i]), signs|offsets[i]|scalar
	})
	if int32(signs) < 0 {
		m.halt(ir.Undecided, negativeOffset, in.text)
	}
	return m.err == nil
}

// locateInBuffer follows a buffer descriptor. That of scratch interleaves the lanes' dwords, so
// its base and the scalar offset count bytes of the whole wave, and the rest bytes of one lane.
func (m *Machine) locateInBuffer(in *inst) bool {
	descriptor, offset := in.src[srcBase].reg, uint64(u32(m.read(&in.src[srcOffset])))
	base, stride := m.described(in)
	switch {
	case in.uses&usesAddr64 != 0 && base != m.pair(descriptor):
		m.halt(ir.Undecided, "a negative offset as a buffer's base, whose sum with an address may or may not wrap", in.text)
		return false
	case m.s[descriptor+3]&addTIDFlag != 0:
	case in.uses&usesAddr64 != 0:
		m.locate(in, base+offset+uint64(in.imm))
		return true
	default:
		return m.locateInRecords(in, base+offset+uint64(in.imm), stride)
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
	located, c := true, vectorLoads
	switch a.space {
	case spaceScratch:
		located = m.locateScratch(in, u32(m.read(&in.src[srcBase]))+u32(in.imm))
	case spaceBuffer:
		located = m.locateInBuffer(in)
	case spaceFlat:
		c, located = m.locateFlat(in)
	default:
		m.locate(in, m.read(&in.src[srcBase])+uint64(in.imm))
	}
	if !located {
		return
	}
	m.transfer(in, in.data().reg)
	if in.dst.kind != absent || c == localAccess || m.p.module.cpu.Major < 10 {
		m.waits.issue(in, c)
	}
}

// data is the registers that a memory instruction loads or stores.
func (in *inst) data() *operand {
	if in.op.access.store {
		return &in.src[srcData]
	}
	return &in.dst
}

// runLocal runs an access to the LDS. A paired access leaves
// the addresses of its first half in m.addr.
func runLocal(m *Machine, in *inst) {
	a := &in.op.access
	m.written = m.exec()
	offsets := *m.offsets(in) // a load may overwrite them
	half := func(reg uint16, offset int32) {
		for i, v := range offsets {
			m.addr[i] = localBase + uint64(v+u32(offset))
		}
		m.transfer(in, reg)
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
	base, offset, immediate := m.read(&in.src[srcBase]), m.read(&in.src[srcOffset])*in.scale(), uint64(in.imm)
	if m.waits.issue(in, scalarLoads); a.described {
		if base, _ = m.described(in); int32(offset|immediate) < 0 {
			m.halt(ir.Undecided, negativeOffset, in.text)
			return
		}
	}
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
	r, ok := m.reach(in, address)
	if !ok {
		return
	}
	b := r.data[address-r.base:][:a.size]
	// The scalar cache does not see vector stores. Bytes after the first may be loaded and not used,
	// and the first guess for a compare-and-swap may be stale.
	if param := int(address>>slotBits-firstSlot) - regionBuffers; param >= 0 && !m.p.hasAtomics {
		if before, at := m.launch.Args[param], address-r.base; at < uint64(len(before)) && before[at] != b[0] {
			m.breach("a scalar load reads what a vector store wrote", in.text)
		}
	}
	if a.size < 4 {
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
