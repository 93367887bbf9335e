package amdgcn

import (
	"fmt"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Sizes of private memory, in bytes.
const (
	maxFrame     = 1 << 18 // for each lane; the hardware's limit
	assumedFrame = 1 << 13 // where no descriptor gives it
	frameSlack   = 16      // hardware allots scratch in granules, and a load may be widened
	maxLocal     = 160 << 10
	assumedLocal = 64 << 10
)

// bufferAlign is the alignment that ir.Launch promises.
const bufferAlign = 256

// start puts the machine in the state in which the function is entered.
func (m *Machine) start(p *Program, sig *ir.Signature, l *ir.Launch) {
	m.p, m.pc, m.ended, m.err = p, p.entry, false, nil
	if problem := checkLaunch(p, sig, l); problem != nil {
		m.err = problem
		return
	}
	m.waveMask = 1<<p.wave - 1
	m.waits.reset()
	m.alu.skew = int32(m.RcpSkew)
	m.alu.flush = p.desc.known[fieldDenormals] && p.desc.value[fieldDenormals] == 0

	mixed := (l.Seed + 1) * 0x9e3779b97f4a7c15
	m.garbage = int(mixed>>40) % garbageStarts
	pool := garbageWords[m.garbage:]
	pool = pool[copy(m.s[:regSCC+1], pool):]
	m.s[regSCC] &= 1
	m.setPair(regExec, 1<<l.Items()-1)
	if p.module.cpu.Major >= 12 { // the work-group's ids
		m.s[regTTMP+7], m.s[regTTMP+9] = 0, 0
	}
	for i := range p.vgprs {
		m.v[i] = vec(pool[i*ir.MaxLanes:])
	}
	for i := range p.agprs {
		m.v[regAGPR+i] = vec(garbageWords[m.garbage+(regAGPR+i)*ir.MaxLanes:])
	}

	m.placeMemory(sig, l, mixed>>16)
	if sig.Conv == ir.Kernel {
		m.startKernel(sig, l)
	} else {
		m.startFunction(sig, l)
	}
}

func checkLaunch(p *Program, sig *ir.Signature, l *ir.Launch) *ir.HaltError {
	switch {
	case !l.IsOneWave(p.wave):
		return ir.Unsupported.Because("launch that is not one wave").At(fmt.Sprintf("%d lanes in a wave of %d", l.Items(), p.wave))
	case len(sig.Params) > maxParams:
		return ir.Unsupported.Because("too many parameters")
	case len(l.Args) != len(sig.Params):
		return ir.Unsupported.Because("launch that does not fit the signature")
	case sig.Result != ir.Void && (!sig.Result.IsInt() || sig.Conv == ir.Kernel):
		return ir.Unsupported.Because("result of type " + sig.Result.String())
	case p.desc.value[fieldPrivateSize] > maxFrame || p.desc.value[fieldGroupSize] > maxLocal:
		return ir.Unsupported.Because("more private memory than the hardware has")
	}
	for i, param := range sig.Params {
		t, copies := param.Type, 1
		if sig.PerLane(i) {
			copies = l.Items()
		}
		switch {
		case t.IsPtr() && (t.Space == ir.Flat || t.Space == ir.Global || t.Space == ir.Constant):
		case !t.IsInt():
			return ir.Unsupported.Because("parameter of type " + t.String())
		case len(l.Args[i]) < copies*t.Size():
			return ir.Unsupported.Because("launch that does not fit the signature").At(param.Name)
		}
	}
	return nil
}

// placeMemory lays out the buffers and the LDS. Most buffers that are long enough
// straddle a 4 GiB line, where an address that loses a carry shows.
func (m *Machine) placeMemory(sig *ir.Signature, l *ir.Launch, random uint64) {
	n := regionBuffers + len(sig.Params)
	m.regions = slices.Grow(m.regions[:0], n)[:n]
	for i := range m.regions {
		m.regions[i].data = m.regions[i].data[:0]
	}
	for i, param := range sig.Params {
		if param.Type.IsPtr() {
			blocks := uint64(len(l.Args[i]))/bufferAlign + 1
			base := slotLine(regionBuffers+i) - (random>>(i%16)%blocks)*bufferAlign
			m.allot(regionBuffers+i, base, len(l.Args[i]), l.Args[i])
		}
	}

	p := m.p
	m.frame = roundUp(p.desc.or(fieldPrivateSize, assumedFrame), frameSlack) + frameSlack
	if len(p.constants) > 0 {
		m.allot(regionConstants, slotLine(regionConstants), len(p.constants), p.constants)
	}
	if p.spaces[spaceLocal] {
		m.allot(regionLocal, localBase, p.desc.or(fieldGroupSize, assumedLocal), nil)
	}
}

// stack gives the frames of all lanes. Most launches never ask.
func (m *Machine) stack() []byte {
	if frames := m.regions[regionScratch].data; len(frames) > 0 {
		return frames
	}
	return m.allot(regionScratch, scratchBase, m.frame*m.p.wave, nil)
}

// finish gathers the outcome.
func (m *Machine) finish(sig *ir.Signature, l *ir.Launch) {
	if !m.ended && !sig.IsShader() { // a shader runs on into code that the driver appends
		m.halt(ir.Fault, "the code runs past its end", "")
		return
	}
	m.outcome.Buffers = m.outcome.Buffers[:0]
	for _, r := range m.regions[regionBuffers:] {
		m.outcome.Buffers = append(m.outcome.Buffers, ir.Memory{Bytes: r.data})
	}
	m.outcome.Result = ir.Memory{Bytes: m.outcome.Result.Bytes[:0]}
	if sig.Result != ir.Void {
		m.takeResult(sig, l.Items())
	}
}

// hiddenBytes is the room after a kernel's own arguments: the hidden ones, and what a widened
// load reads beyond them.
const hiddenBytes = 256 + widestLoad

// gridBytes is the size of the grid's description, which comes before the arguments when the
// triple names no operating system.
const gridBytes = 36

// placeArguments fills the kernel's argument segment, and returns it.
func (m *Machine) placeArguments(sig *ir.Signature, l *ir.Launch) []byte {
	start, size := 0, 0
	if m.p.module.system == noSystem && !m.p.desc.present {
		start = gridBytes
	}
	for _, param := range sig.Params {
		size = roundUp(size, param.Type.Align()) + param.Type.AllocSize()
	}
	segment := m.allot(regionKernarg, slotLine(regionKernarg), roundUp(start+size, 8)+hiddenBytes, nil)
	offset := 0
	for i, param := range sig.Params {
		offset = roundUp(offset, param.Type.Align())
		if at := segment[start+offset:]; param.Type.IsPtr() {
			le.PutUint64(at, m.regions[regionBuffers+i].base)
		} else {
			copy(at, l.Args[i][:param.Type.Size()])
		}
		offset += param.Type.AllocSize()
	}

	lanes := u32(l.Items())
	switch hidden := segment[roundUp(start+size, 8):]; {
	case start != 0: // work-groups, work-items, and work-items in a group
		putWords(segment, 1, 1, 1, lanes, 1, 1, lanes, 1, 1)
	case m.p.module.codeObject >= 5:
		putHidden(hidden, lanes)
	default: // offsets
		putWords(hidden, 0, 0, 0, 0, 0, 0)
	}
	return segment
}

// putHidden fills in the hidden arguments of code object version 5: work-groups, their sizes and
// remainders in halves, offsets and dimensions; and further on the aperture.
func putHidden(hidden []byte, lanes u32) {
	putWords(hidden, 1, 1, 1, lanes|1<<16, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1)
	putWords(hidden[192:], privateAperture)
}

// dispatchPacket gives the address of the HSA packet that describes the launch.
func (m *Machine) dispatchPacket(l *ir.Launch) uint64 {
	packet, lanes, desc := m.allot(regionDispatch, slotLine(regionDispatch), 64, nil), u32(l.Items()), &m.p.desc
	putWords(packet, 1<<16, lanes|1<<16, 1, lanes, 1, 1, u32(desc.value[fieldPrivateSize]), u32(desc.value[fieldGroupSize]))
	return slotLine(regionDispatch)
}

// queue gives the address of the HSA queue, where gfx7 and gfx8 look up the aperture.
func (m *Machine) queue() uint64 {
	const apertureAt = 0x44
	putWords(m.allot(regionQueue, slotLine(regionQueue), apertureAt+4, nil)[apertureAt:], privateAperture)
	return slotLine(regionQueue)
}

func putWords(b []byte, words ...u32) {
	for i, w := range words {
		le.PutUint32(b[4*i:], w)
	}
}

// inputSGPRs is how many registers each of a kernel's inputs takes.
var inputSGPRs = [...]int{
	fieldScratchBuffer: 4, fieldDispatch: 2, fieldQueue: 2, fieldKernarg: 2, fieldDispatchID: 2,
	fieldFlatScratch: 2, fieldPrivateSizeSGPR: 1, fieldPreload: 1,
	fieldGroupX: 1, fieldGroupY: 1, fieldGroupZ: 1, fieldGroupInfo: 1, fieldWaveOffset: 1,
}

const maxUserSGPRs = 32

func (m *Machine) startKernel(sig *ir.Signature, l *ir.Launch) {
	desc := &m.p.desc
	segment := m.placeArguments(sig, l)

	for lane := range l.Items() {
		m.v[0][lane] = u32(lane)
	}
	if !m.p.module.cpu.packedIDs {
		for dimension := range min(desc.or(fieldWorkitemIDs, 2), 2) {
			clear(m.v[1+dimension][:l.Items()])
		}
	}
	if !desc.present {
		// Nothing says which inputs it has. IR that we run needs only the arguments, so each
		// pair that could point at them does.
		users := desc.or(fieldUserSGPRs, 16)
		for reg := 0; reg < users; reg += 2 {
			m.setPair(reg, slotLine(regionKernarg))
		}
		clear(m.s[users:][:desc.value[fieldGroupX]+desc.value[fieldGroupY]+desc.value[fieldGroupZ]])
		return
	}

	preloaded := segment[min(4*desc.value[fieldPreloadOffset], len(segment)):]
	reg := 0
	for f, width := range inputSGPRs {
		if field(f) == fieldGroupX {
			reg = max(reg, min(desc.value[fieldUserSGPRs], maxUserSGPRs))
		}
		count := min(desc.value[f], 1)
		if field(f) == fieldPreload {
			count = min(desc.value[f], maxUserSGPRs, len(preloaded)/4)
		}
		for i := range count {
			switch field(f) {
			case fieldScratchBuffer:
				*(*[4]u32)(m.s[reg:]) = scratchDescriptor(m.p.wave)
			case fieldDispatch:
				m.setPair(reg, m.dispatchPacket(l))
			case fieldQueue:
				m.setPair(reg, m.queue())
			case fieldKernarg:
				m.setPair(reg, slotLine(regionKernarg))
			case fieldPrivateSizeSGPR:
				m.s[reg] = u32(desc.value[fieldPrivateSize])
			case fieldPreload:
				m.s[reg] = le.Uint32(preloaded[4*i:])
			case fieldGroupX, fieldGroupY, fieldGroupZ:
				m.s[reg] = 0
			case fieldWaveOffset:
				m.s[reg] = waveOffset
			}
			reg += width
		}
	}
}
