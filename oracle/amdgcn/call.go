package amdgcn

import (
	"bytes"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Registers of the calling conventions.
const (
	regReturn     = 30
	regStack      = 32
	regWorkitemID = 31 // a vector register
	regDispatch   = 4
	regQueue      = 6
	regHidden     = 8
	regGroupIDs   = 12
	// firstInput and endOfInputs bound the scalar inputs, such as the dispatch pointer, that come
	// before inreg arguments.
	firstInput, endOfInputs = 4, 16
	argumentVGPRs           = 32
	// stackStart is where the stack pointer stands in each lane's frame, above the caller's data.
	stackStart = 256
)

// piece is the bits of a value that travel in one register.
type piece struct {
	offset, width int
	isFloat       bool   // a shader returns it in a vector register
	asSingle      format // of a 16-bit float that travels as one
}

// split cuts a value into pieces, as llc passes it.
func (m *Machine) split(t ir.Type) []piece {
	m.pieces = m.pieces[:0]
	if !t.IsAggregate() {
		m.splitLeaf(0, t)
		return m.pieces
	}
	for at, leaf := range t.Leaves() {
		m.splitLeaf(8*at, leaf)
	}
	return m.pieces
}

func (m *Machine) splitLeaf(at int, t ir.Type) {
	module, width, count := m.p.module, t.Bits, t.Elems()
	if width == 16 && module.packsHalves() {
		width, count = t.TotalBits(), 1
	}
	// An llc that is too old for inreg arguments passes a bfloat in yet other ways.
	if t.Kind == ir.KindBFloat && module.target.InReg == "v0" || count > 1 && width > 32 && width%32 != 0 {
		m.halt(ir.Unsupported, "passing a "+t.String(), "")
	}
	for element := range count {
		for offset := 0; offset < width; offset += 32 {
			m.pieces = append(m.pieces, piece{at + element*width + offset, min(width-offset, 32), t.IsFloat() && t.Bits < 64, m.p.travelsAsSingle(t)})
		}
	}
}

// load gives the register that carries the piece of value. Bits that ext does not set are those
// of garbage.
func (p piece) load(value []byte, ext ir.Ext, garbage u32) u32 {
	var window [8]byte
	copy(window[:], value[p.offset/8:])
	mask := u32(1)<<p.width - 1
	v := u32(le.Uint64(window[:])>>(p.offset%8)) & mask
	if p.asSingle != noFormat {
		return p.asSingle.toSingle(v)
	}
	switch sign := mask ^ mask>>1; ext {
	case ir.ZeroExt:
		return v
	case ir.SignExt:
		return v ^ sign - sign
	}
	return v | garbage&^mask
}

func (p piece) store(value []byte, v u32) {
	if p.asSingle != noFormat {
		v = p.asSingle.fromSingle(v)
	}
	shifted := uint64(v&(1<<p.width-1)) << (p.offset % 8)
	for i := p.offset / 8; shifted != 0; i++ {
		value[i] |= byte(shifted)
		shifted >>= 8
	}
}

// argument gives the bytes of parameter i in a lane.
func (m *Machine) argument(sig *ir.Signature, l *ir.Launch, i, lane int, address *[20]byte) []byte {
	if !sig.PerLane(i) {
		lane = 0
	}
	if t := sig.Params[i].Type; !t.IsPtr() {
		return l.Args[i][lane*t.Size():][:t.Size()]
	}
	start := l.Start(sig, i, lane)
	le.PutUint64(address[:], m.regions[regionBuffers+i].base+uint64(start))
	if isPrivate(sig.Params[i]) {
		le.PutUint64(address[:], uint64(privateParams+i*privateSpacing))
	}
	putWords(address[8:], u32(len(l.Args[i])-start), 0, 0) // the rest of a buffer resource, and a fat pointer's offset
	if sig.Params[i].Type.Space == ir.BufferResource {
		m.withStride(address[:])
	}
	return address[:]
}

// startFunction passes the arguments of an ordinary function or a shader.
func (m *Machine) startFunction(sig *ir.Signature, l *ir.Launch) {
	p := m.p
	if sig.Result != ir.Void && len(m.split(sig.Result)) > argumentVGPRs {
		m.halt(ir.Unsupported, "result returned in memory", "")
		return
	}
	vgprs := numVGPRs
	if !sig.IsShader() {
		vgprs = m.enterCallee(sig, l)
	} else if p.module.system == mesa {
		descriptor := scratchDescriptor(p.wave)
		putWords(m.allot(regionDispatch, slotLine(regionDispatch), 16, nil), descriptor[:]...)
		m.setPair(0, slotLine(regionDispatch))
	}
	sgprs, inSGPRs := m.argumentSGPRs(sig)
	skipped := m.skippedInputs(sig)

	var address [20]byte
	vgpr, input := 0, 0
	for i, param := range m.passed(sig) {
		pieces := m.split(param.Type)
		if param.InReg && inSGPRs {
			for ; len(pieces) > 0 && sgprs != 0; pieces = pieces[1:] {
				reg := &m.s[bits.TrailingZeros64(sgprs)]
				*reg, sgprs = pieces[0].load(m.argument(sig, l, i, 0, &address), param.Ext, *reg), sgprs&(sgprs-1)
			}
			if len(pieces) > 0 && sig.Conv != ir.Callable && sig.Conv != ir.Fast { // those go on in vector registers
				m.halt(ir.Unsupported, "more inreg arguments than registers", "")
			}
		} else if input++; skipped>>(input-1)&1 != 0 {
			continue
		}
		for _, piece := range pieces {
			slot := stackStart + 4*(vgpr-vgprs)
			for lane := range l.Items() {
				v := piece.load(m.argument(sig, l, i, lane, &address), param.Ext, garbageWords[m.garbage+vgpr%numVGPRs+lane])
				if vgpr < vgprs {
					m.v[vgpr][lane] = v
				} else if slot < m.frame { // else the load of it is refused
					le.PutUint32(m.stack()[lane*m.frame+slot:], v)
				}
			}
			vgpr++
		}
	}
}

// usesFlatScratch reports whether the stack pointer counts the bytes of one lane, not of the wave.
func (p *Program) usesFlatScratch() bool {
	return p.module.cpu.flatScratch || p.module.target.FlatScratch || p.spaces[spaceScratch]
}

// enterCallee sets what a caller sets besides the arguments. It returns the number of vector
// registers that carry arguments; the rest go on the stack.
func (m *Machine) enterCallee(sig *ir.Signature, l *ir.Launch) int {
	m.setPair(regReturn, returnAddress)
	m.s[regStack] = stackStart
	if !m.p.usesFlatScratch() {
		m.s[regStack] *= u32(m.p.wave)
		*(*[4]u32)(m.s[:]) = scratchDescriptor(m.p.wave)
	}
	if sig.Conv == ir.Graphics {
		return argumentVGPRs
	}
	m.putItemIDs(regWorkitemID, 3, true)
	m.setPair(regDispatch, m.dispatchPacket())
	m.setPair(regQueue, m.queue())
	m.setPair(regHidden, slotLine(regionKernarg))
	putHidden(m.allot(regionKernarg, slotLine(regionKernarg), hiddenBytes, nil), l)
	clear(m.s[regGroupIDs:][:3])
	return regWorkitemID
}

func registerRange(first, end int) uint64 { return (1<<end - 1) &^ (1<<first - 1) }

// argumentSGPRs gives the scalar registers that inreg arguments take, in order, or false if they
// travel like any other.
func (m *Machine) argumentSGPRs(sig *ir.Signature) (uint64, bool) {
	p := m.p
	probed := p.module.target.InReg
	switch {
	case strings.HasPrefix(string(sig.Conv), "amdgpu_cs_chain"):
		m.halt(ir.Unsupported, "the calling convention "+string(sig.Conv), "")
		return 0, false
	case sig.IsShader():
		return registerRange(p.shaderInputs(), 44), true
	case sig.Conv == ir.Graphics:
		return registerRange(4, regReturn), true
	case probed == "v0", !slices.ContainsFunc(m.passed(sig), func(p ir.Param) bool { return p.InReg }):
		return 0, false
	}

	// Arguments take the registers that other inputs leave free. The function's attributes decide
	// which inputs it has, and the assembly does not show them. So we know two cases, all inputs
	// and none, and the registers that it reads must bear one out.
	inputs, free := registerRange(firstInput, endOfInputs), registerRange(firstInput, regReturn)
	if p.usesFlatScratch() {
		free |= registerRange(0, firstInput)
	}
	allInputs := inputs
	if probed == "s6" { // this llc leaves out the queue pointer
		allInputs &^= registerRange(6, 8)
	}
	// The code may also read a register that holds nothing, for a poison operand.
	live, beyond := p.liveIn(scalarReg), free
	for _, param := range m.passed(sig) {
		for range len(m.split(param.Type)) * int(bit(param.InReg)) {
			beyond &= beyond - 1
		}
	}
	switch read := live & inputs; {
	case read&allInputs == 0, live&beyond&registerRange(endOfInputs, regReturn) != 0:
		return free &^ allInputs, true
	case read>>firstInput&1 != 0 && read&(read+1<<firstInput) == 0: // an unbroken run from the first
		return free, true
	}
	m.halt(ir.Unsupported, "inreg arguments whose registers the assembly does not show", "")
	return 0, false
}

// shaderInputs is the number of scalar registers before a shader's arguments: Mesa's pointer to its
// buffers, and the base of flat scratch where neither the hardware nor PAL's table gives it.
func (p *Program) shaderInputs() (n int) {
	if p.module.system == mesa {
		n += 2
	}
	if (p.usesFlatScratch() || p.setsFlatScratch) && !p.module.cpu.flatScratch && p.module.system != pal {
		n += 2
	}
	return n
}

// liveIn gives those of the first 64 registers that the text reads before it writes them.
func (p *Program) liveIn(k kind) (live uint64) {
	var written uint64
	mask := func(o *operand) uint64 {
		if o.kind != k {
			return 0
		}
		return registerRange(int(o.reg), int(o.reg)+int(o.n))
	}
	for i := range p.code {
		in := &p.code[i]
		for j := range in.sources() {
			live |= mask(&in.src[j]) &^ written
		}
		written |= mask(&in.dst) | mask(&in.dst2)
	}
	return live
}

// skippedInputs has a bit for each of a pixel shader's first 16 vector arguments that gets no
// register, because nothing uses it.
func (m *Machine) skippedInputs(sig *ir.Signature) uint64 {
	if sig.Conv != "amdgpu_ps" {
		return 0
	}
	inputs, used := 0, 0
	for _, param := range m.passed(sig) {
		if !param.InReg {
			inputs, used = inputs+1, used+len(m.split(param.Type))
		}
	}
	const interpolants = 0x7f // if it uses none of these, llc reserves two registers for the first
	desc := &m.p.desc
	if enabled := desc.value[fieldPixelInputs]; desc.known[fieldPixelInputs] && (enabled&interpolants != 1 || enabled == 1) {
		return ^uint64(enabled) & 0xffff
	}
	if live := m.p.liveIn(vectorReg); inputs > 1 && live != 0 && live != registerRange(0, used) {
		m.halt(ir.Unsupported, "pixel shader inputs whose registers the assembly does not show", "")
	}
	return 0
}

// resultRegisters yields each piece of the result, and the register that returns it.
func (m *Machine) resultRegisters(sig *ir.Signature) iter.Seq2[piece, operand] {
	return func(yield func(piece, operand) bool) {
		vgpr, sgpr := operand{kind: vectorReg, n: 1}, scalars(0, 1)
		for _, p := range m.split(sig.Result) {
			next := &vgpr
			if sig.IsShader() && !p.isFloat {
				next = &sgpr
			}
			if !yield(p, *next) {
				return
			}
			next.reg++
		}
	}
}

func (m *Machine) takeResult(sig *ir.Signature, lanes int) {
	pieces, size := m.split(sig.Result), sig.Result.Size()
	result := slices.Grow(m.outcome.Result.Bytes, lanes*size)[:lanes*size]
	clear(result)
	for piece, reg := range m.resultRegisters(sig) {
		from := &m.v[reg.reg]
		if reg.kind == scalarReg {
			from = m.temps[0].fill(m.s[reg.reg], lanes)
		}
		for lane := range lanes {
			piece.store(result[lane*size:], from[lane])
		}
	}
	m.outcome.Result.Bytes = result
	if sig.ResultExt == ir.AnyExt || sig.IsShader() || !sig.Result.IsScalar() {
		return
	}
	// A caller relies on the whole register, so a result that is not extended has no value. That
	// is no fault, since poison may come back in any shape.
	top := len(pieces) - 1
	for lane, v := range m.v[top][:lanes] {
		if pieces[top].load(result[lane*size:], sig.ResultExt, 0) != v {
			if m.outcome.Result.Undefined == nil {
				m.outcome.Result.Undefined = make([]byte, len(result))
			}
			copy(m.outcome.Result.Undefined[lane*size:], bytes.Repeat([]byte{0xff}, size))
		}
	}
}
