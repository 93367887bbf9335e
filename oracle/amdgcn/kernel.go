package amdgcn

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// hiddenBytes is the room after a kernel's own arguments: the hidden ones, and what a widened
// load reads beyond them.
const hiddenBytes = 256 + widestLoad

// gridBytes is the size of the grid's description, which comes before the arguments when the
// triple names no operating system.
const gridBytes = 36

// kernargLayout is where a kernel's arguments lie. It is kept from launch to launch.
type kernargLayout struct {
	params []ir.Param
	spans  [][2]int // the offset and size of each
	size   int
}

func (k *kernargLayout) update(params []ir.Param) {
	if slices.Equal(k.params, params) {
		return
	}
	*k = kernargLayout{params: append(k.params[:0], params...), spans: k.spans[:0]}
	for _, p := range params {
		t, align := p.Type, p.Type.Align()
		if p.By == ir.ByRef {
			t, align = p.Pointee, p.Align
		}
		offset := roundUp(k.size, align)
		k.spans, k.size = append(k.spans, [2]int{offset, t.Size()}), offset+t.AllocSize()
	}
}

// placeArguments fills the kernel's argument segment.
func (m *Machine) placeArguments(sig *ir.Signature, l *ir.Launch) {
	m.kernargs.update(m.passed(sig))
	start, size := 0, m.kernargs.size
	if m.p.module.system == noSystem && !m.p.desc.present {
		start = gridBytes
	}
	segment := m.allot(regionKernarg, slotLine(regionKernarg), roundUp(start+size, 8)+hiddenBytes, nil)
	var address [20]byte
	for i, span := range m.kernargs.spans {
		value := l.Args[i]
		if sig.Params[i].Type.Kind == ir.KindPtr && sig.Params[i].By != ir.ByRef {
			value = m.argument(sig, l, i, 0, &address)
		}
		copy(segment[start+span[0]:], value[:min(span[1], len(value))])
	}

	switch hidden := segment[roundUp(start+size, 8):]; {
	case start != 0: // work-groups, work-items, and work-items in a group
		for axis := range l.Local {
			groups, local := u32(l.Groups.Size(axis)), u32(l.Local.Size(axis))
			for i, n := range [...]u32{groups, groups * local, local} {
				putWords(segment[12*i+4*axis:], n)
			}
		}
	case m.p.module.codeObject >= 5:
		putHidden(hidden, l)
	default: // offsets
		putWords(hidden, 0, 0, 0, 0, 0, 0)
	}
}

// putHidden fills in the hidden arguments of code object version 5. The remainders and offsets are 0.
func putHidden(hidden []byte, l *ir.Launch) {
	const groupsAt, sizesAt, rankAt, aperturesAt = 0, 12, 64, 192
	clear(hidden[:rankAt])
	for axis := range l.Local {
		putWords(hidden[groupsAt+4*axis:], u32(l.Groups.Size(axis)))
		le.PutUint16(hidden[sizesAt+2*axis:], uint16(l.Local.Size(axis)))
	}
	putWords(hidden[rankAt:], u32(l.Rank()))
	putWords(hidden[aperturesAt:], privateAperture, localAperture)
}

// dispatchPacket gives the address of the HSA packet that describes the launch.
func (m *Machine) dispatchPacket() uint64 {
	const sizesAt, gridAt, segmentsAt = 4, 12, 24
	packet, l := m.allot(regionDispatch, slotLine(regionDispatch), 64, nil), m.launch
	putWords(packet, u32(l.Rank())<<16, 0, 0)
	for axis := range l.Local {
		le.PutUint16(packet[sizesAt+2*axis:], uint16(l.Local.Size(axis)))
		putWords(packet[gridAt+4*axis:], u32(l.Local.Size(axis)*l.Groups.Size(axis)))
	}
	putWords(packet[segmentsAt:], u32(m.p.desc.value[fieldPrivateSize]), u32(m.localSize))
	return slotLine(regionDispatch)
}

// queue gives the address of the HSA queue, where gfx7 and gfx8 look up the apertures.
func (m *Machine) queue() uint64 {
	const aperturesAt = 0x40
	putWords(m.allot(regionQueue, slotLine(regionQueue), aperturesAt+8, nil)[aperturesAt:], localAperture, privateAperture)
	return slotLine(regionQueue)
}

func putWords(b []byte, words ...u32) {
	for i, w := range words {
		le.PutUint32(b[4*i:], w)
	}
}

// putItemIDs puts the work-item ids of the first so many axes in the registers from reg on, or
// packed into that one.
func (m *Machine) putItemIDs(reg, axes int, packed bool) {
	size, w := &m.launch.Local, &m.place
	if !packed {
		for axis := 1; axis < axes; axis++ {
			clear(m.v[reg+axis][:w.Lanes])
		}
	}
	x := m.v[reg][:w.Lanes]
	if size.Rank() == 1 {
		for lane := range x {
			x[lane] = u32(w.Local + lane)
		}
		return
	}
	for lane := range x {
		id := size.ID(w.Local + lane)
		x[lane] = u32(id[0])
		for axis := 1; axis < axes; axis++ {
			if packed {
				x[lane] |= u32(id[axis]) << (10 * axis)
			} else {
				m.v[reg+axis][lane] = u32(id[axis])
			}
		}
	}
}

// inputSGPRs is how many registers each of a kernel's inputs takes.
var inputSGPRs = [...]int{
	fieldScratchBuffer: 4, fieldDispatch: 2, fieldQueue: 2, fieldKernarg: 2, fieldDispatchID: 2,
	fieldFlatScratch: 2, fieldPrivateSizeSGPR: 1, fieldPreload: 1,
	fieldGroupX: 1, fieldGroupY: 1, fieldGroupZ: 1, fieldGroupInfo: 1, fieldWaveOffset: 1,
}

const maxUserSGPRs = 32

// startKernel sets the registers that the descriptor asks for.
func (m *Machine) startKernel() {
	desc, w := &m.p.desc, &m.place
	m.putItemIDs(0, 1+min(desc.or(fieldWorkitemIDs, 2), 2), m.p.module.cpu.packedIDs)
	reg := 0
	if !desc.present {
		// Nothing says which inputs it has. IR that we run needs only the arguments, so each
		// pair that could point at them does.
		for ; reg < desc.or(fieldUserSGPRs, 16); reg += 2 {
			m.setPair(reg, slotLine(regionKernarg))
		}
		reg = desc.or(fieldUserSGPRs, 16)
	}

	segment := m.regions[regionKernarg].data
	preloaded := segment[min(4*desc.value[fieldPreloadOffset], len(segment)):]
	for f, width := range inputSGPRs {
		count := min(desc.value[f], 1)
		switch field(f) {
		case fieldGroupX:
			reg = max(reg, min(desc.value[fieldUserSGPRs], maxUserSGPRs))
		case fieldPreload:
			count = min(desc.value[f], maxUserSGPRs, len(preloaded)/4)
		case fieldWaveOffset: // it is an expression if the kernel's callees decide it
			count = min(desc.or(fieldWaveOffset, int(bit(desc.present))), 1)
			if desc.present && slices.ContainsFunc(m.sig.Params, isPrivate) { // the launch gives it scratch that it did not ask for
				count = 1
			}
		}
		for i := range count {
			switch field(f) {
			case fieldScratchBuffer:
				*(*[4]u32)(m.s[reg:]) = scratchDescriptor(m.p.wave)
			case fieldDispatch:
				m.setPair(reg, m.dispatchPacket())
			case fieldQueue:
				m.setPair(reg, m.queue())
			case fieldKernarg:
				m.setPair(reg, slotLine(regionKernarg))
			case fieldPrivateSizeSGPR:
				m.s[reg] = u32(desc.value[fieldPrivateSize])
			case fieldPreload:
				m.s[reg] = le.Uint32(preloaded[4*i:])
			case fieldGroupX, fieldGroupY, fieldGroupZ:
				m.s[reg] = u32(w.Group[field(f)-fieldGroupX])
			case fieldGroupInfo:
				m.s[reg] = bit(w.Index == 0)<<31 | u32(w.Index<<20|m.launch.WavesPerGroup(m.p.wave))
			case fieldWaveOffset:
				m.s[reg] = waveOffset
			}
			reg += width
		}
	}
}
