package amdgcn

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Sizes of private memory, in bytes.
const (
	maxFrame     = 1 << 18 // for each lane; the hardware's limit
	assumedFrame = 1 << 10 // where no descriptor gives it; it grows on demand
	frameSlack   = 16      // hardware allots scratch in granules, and a load may be widened
	maxLocal     = 160 << 10
	assumedLocal = 64 << 10
	// The private memory that parameters point to lies beyond any frame.
	privateParams, privateSpacing = 2 * maxFrame, 1 << 13
)

// outgrown is the reason for which Run starts again with a larger stack.
const outgrown = "a stack that outgrows its assumed size"

// bufferAlign is the alignment that ir.Launch promises.
const bufferAlign = 256

// start lays out the memory that all waves share.
func (m *Machine) start(p *Program, sig *ir.Signature, l *ir.Launch) {
	m.p, m.sig, m.launch = p, sig, l
	if m.err = checkLaunch(p, sig, l); m.err != nil {
		return
	}
	clear(m.words)
	m.waveMask, m.firstMode = 1<<p.wave-1, p.initialMode(sig)
	m.alu.reading, m.alu.major = p.readings[m.Reading%len(p.readings)], p.module.cpu.Major
	mixed := (l.Seed + 1) * 0x9e3779b97f4a7c15
	m.garbage = int(mixed>>40) % garbageStarts
	m.placeMemory(sig, l, mixed>>16)
	if sig.Conv == ir.Kernel {
		m.placeArguments(sig, l)
	}
}

func checkLaunch(p *Program, sig *ir.Signature, l *ir.Launch) *ir.HaltError {
	if problem := l.CheckGrid(sig.Conv, p.wave); problem != nil {
		return problem
	}
	switch {
	case !p.desc.known[fieldWorkitemIDs] && (l.Groups.Count() > 1 || l.Local.Rank() > 1):
		return ir.Unsupported.Because("a grid for a kernel whose assembly does not show the registers of its ids")
	case len(sig.Params) > maxParams:
		return ir.Unsupported.Because("too many parameters")
	case len(l.Args) != len(sig.Params):
		return ir.Unsupported.Because("launch that does not fit the signature")
	case sig.Result != ir.Void && (!isPlainData(sig.Result, sig.IsShader()) || sig.Conv == ir.Kernel):
		return ir.Unsupported.Because("result of type " + sig.Result.String())
	case p.desc.value[fieldPrivateSize] > maxFrame || p.desc.value[fieldGroupSize] > maxLocal:
		return ir.Unsupported.Because("more private memory than the hardware has")
	}
	for i := range sig.Params {
		param := &sig.Params[i]
		t, copies := param.Type, 1
		if sig.PerLane(i) {
			copies = l.Items()
		}
		switch {
		case t.IsPtr() && (t.Space == ir.Flat || t.Space == ir.Global || t.Space == ir.Constant || t.Space == ir.BufferResource || t.Space == ir.BufferFat):
		case isPrivate(*param) && len(l.Args[i]) <= privateSpacing*ir.MaxLanes:
		case isLocal(t) && !p.desc.known[fieldGroupSize] && p.desc.value[fieldLocalGranules] > 16:
			return ir.Unsupported.Because("a pointer to the LDS beside large variables, whose size the assembly does not show")
		case isLocal(t) && p.desc.or(fieldGroupSize, 0)+len(l.Args[i]) <= maxLocal:
		case !isPlainData(t, false):
			return ir.Unsupported.Because("parameter of type " + t.String())
		case len(l.Args[i]) < copies*t.Size():
			return ir.Unsupported.Because("launch that does not fit the signature").At(param.Name)
		}
	}
	return nil
}

// isPlainData reports whether a value has only numbers. Releases differ on where a shader
// returns a vector of bfloats.
func isPlainData(t ir.Type, fromShader bool) bool {
	if !t.IsAggregate() {
		return t.IsNumeric() && (!fromShader || t.Kind != ir.KindBFloat || !t.IsVec())
	}
	for i := range t.NumFields() {
		if !isPlainData(t.Field(i), fromShader) {
			return false
		}
	}
	return true
}

func isPrivate(p ir.Param) bool { return p.Type.Space == ir.Private }

func isLocal(t ir.Type) bool { return t.IsPtr() && t.Space == ir.Local }

// placeMemory lays out the buffers and the global variables. Most buffers that are long enough
// straddle a 4 GiB line, where an address that loses a carry shows.
func (m *Machine) placeMemory(sig *ir.Signature, l *ir.Launch, random uint64) {
	n := regionBuffers + len(sig.Params)
	m.regions = slices.Grow(m.regions[:0], n)[:n]
	for i := range m.regions {
		m.regions[i].data = m.regions[i].data[:0]
	}
	p := m.p
	m.localSize, m.hasLocal = p.desc.or(fieldGroupSize, assumedLocal), p.spaces[spaceLocal] || p.namesLocal || p.spaces[spaceFlat] && p.desc.known[fieldGroupSize]
	free := p.desc.or(fieldGroupSize, assumedLocal/2)
	for i := range sig.Params {
		if t := &sig.Params[i].Type; isLocal(*t) { // its buffer follows the variables in the LDS
			start := roundUp(free, bufferAlign)
			free = start + len(l.Args[i])
			m.regions[regionBuffers+i].base, m.localSize, m.hasLocal = uint64(start), max(m.localSize, free), true
		} else if t.Kind == ir.KindPtr {
			blocks := uint64(len(l.Args[i]))/bufferAlign + 1
			base := slotLine(regionBuffers+i) - (random>>(i%16)%blocks)*bufferAlign
			if r := &m.regions[regionBuffers+i]; len(l.Args[i])%widestLoad == 0 {
				r.base, r.data, r.borrowed, r.overlaid = base, l.Args[i], true, false
			} else {
				m.allot(regionBuffers+i, base, len(l.Args[i]), l.Args[i])
			}
		}
	}

	frame := p.desc.or(fieldPrivateSize, assumedFrame) + assumedFrame*min(p.desc.value[fieldDynamicStack], 1)
	if m.grownFor == p {
		frame = m.grownFrame
	}
	m.frame = roundUp(frame, frameSlack) + frameSlack
	for i, data := range p.data {
		if len(data) > 0 {
			m.allot(regionConstants+i, slotLine(regionConstants+i), len(data), data)
		}
	}
}

// stack gives the frames of the current wave's lanes. Most launches never ask.
func (m *Machine) stack() []byte {
	r := &m.regions[regionScratch]
	if len(r.data) == 0 {
		m.allot(regionScratch, r.base, m.frame*m.p.wave, nil)
	}
	return r.data
}

// finish gathers the outcome.
func (m *Machine) finish(sig *ir.Signature, l *ir.Launch) {
	m.outcome.Buffers, m.outcome.Readings = m.outcome.Buffers[:0], len(m.p.readings)-1
	for i, r := range m.regions[regionBuffers:] {
		buffer := ir.Memory{Bytes: r.data}
		switch {
		case isLocal(sig.Params[i].Type): // as the last work-group left it
			buffer.Bytes = m.regions[regionLocal].data[r.base:][:len(l.Args[i])]
		case r.borrowed:
			buffer.Untouched = ir.AllPages
		case r.overlaid:
			buffer.Untouched = r.overlay.Untouched
		}
		m.outcome.Buffers = append(m.outcome.Buffers, buffer)
	}
	m.outcome.Result = ir.Memory{Bytes: m.outcome.Result.Bytes[:0]}
	if sig.Result != ir.Void {
		m.takeResult(sig, l.Items())
	}
}
