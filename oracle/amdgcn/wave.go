package amdgcn

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

// A wave may take baseSteps, and stepsPerInst more for each instruction of its program. That is
// far more than the longest launch that the interpreter finishes can need.
const (
	baseSteps    = 4_000_000
	stepsPerInst = 5_000
	maxSteps     = 50_000_000
)

// wave is all that one wave keeps while the others of its work-group run.
type wave struct {
	place  ir.Wave
	pc     int
	steps  int // that it has left
	mode   mode
	waits  waits
	frames region // its stack, while another wave runs

	ended     bool
	resumeAt  int  // after the barrier at which it waits, or 0
	signalled bool // it has arrived at gfx12's split barrier, and not yet waited

	s [numScalars]u32
	v [numVectors]vec
}

// executor is a Machine as the scheduler sees it.
type executor struct{ *Machine }

func (m executor) StartGroup(ir.Dim) {
	params := m.sig.Params
	m.round = 0
	for _, uses := range m.inFlight {
		clear(uses)
	}
	if !m.hasLocal {
		return
	}
	local := m.allot(regionLocal, localBase, m.localSize, nil)
	for i := range params {
		if isLocal(params[i].Type) {
			copy(local[m.regions[regionBuffers+i].base:], m.launch.Args[i])
		}
	}
}

// switchTo makes a wave the current one. Without a barrier each wave ends before the next starts,
// so they all share one set of registers.
func (m *Machine) switchTo(w ir.Wave) {
	index := 0
	if m.p.hasBarrier {
		index = w.Index
	}
	for len(m.waves) <= index {
		m.waves = append(m.waves, new(wave))
	}
	if next := m.waves[index]; next != m.wave {
		if m.wave != nil {
			m.frames = m.regions[regionScratch]
		}
		m.wave, m.regions[regionScratch] = next, next.frames
	}
}

// StartWave fills the registers with garbage, and then with what the function is entered with.
func (m executor) StartWave(w ir.Wave) {
	p := m.p
	m.switchTo(w)
	m.place, m.pc, m.steps = w, p.entry, min(baseSteps+stepsPerInst*len(p.code), maxSteps)
	if m.Hurried {
		m.steps /= 64
	}
	m.ended, m.resumeAt, m.signalled = false, 0, false
	m.waits.reset()
	m.setMode(m.firstMode)
	stack := &m.regions[regionScratch]
	stack.base, stack.data = scratchBase+uint64(w.Item*m.frame), stack.data[:0]

	copy(m.s[:regSCC+1], m.waveGarbage())
	for i := range p.vgprs {
		m.v[i] = *m.initialVGPR(i)
	}
	for i := regAGPR; i < regAGPR+p.agprs; i++ {
		m.v[i] = *m.initialVGPR(i)
	}
	m.s[regSCC] &= 1
	m.setPair(regExec, w.Mask())
	if p.module.cpu.Major >= 12 || p.module.target.ArchitectedSGPRs {
		m.s[regTTMP+7], m.s[regTTMP+8], m.s[regTTMP+9] = u32(w.Group[1]|w.Group[2]<<16), u32(w.Index)<<25, u32(w.Group[0])
	}
	if m.sig.Conv == ir.Kernel {
		m.startKernel()
	} else {
		m.startFunction(m.sig, m.launch)
	}
	if m.isCallee() {
		m.entrySGPRs, m.entryMode = [numSGPRs]u32(m.s[:]), m.mode
		m.waits.inherit()
	}
}

// waveGarbage has the SGPRs' and then the VGPRs'. Stored launches rely on that order, since a seed stands for their garbage.
func (m *Machine) waveGarbage() []u32 {
	return garbageWords[uint(m.garbage+m.place.Item)%garbageStarts:]
}

func (m *Machine) initialVGPR(reg int) *vec {
	return (*vec)(m.waveGarbage()[regSCC+1+reg*ir.MaxLanes:])
}

func (m executor) Resume(w ir.Wave, round int) (int, *ir.HaltError) {
	if round != m.round {
		m.round = round
		clear(m.inFlight[round%2])
	}
	if round > 0 {
		m.switchTo(w)
		m.pc, m.resumeAt = m.resumeAt, 0
	}
	m.execute()
	if m.resumeAt != 0 {
		return 0, m.err
	}
	switch {
	case m.ended:
	case m.sig.IsShader(): // it runs on into code that the driver appends
		m.checkArrived(&inst{text: "the end of the shader"})
	default:
		m.halt(ir.Fault, "the code runs past its end", "")
	}
	return ir.Ended, m.err
}

// execute runs the current wave until it ends, halts or waits at a barrier.
func (m *Machine) execute() {
	code, w, steps := m.p.code, m.wave, m.steps
	for ; w.pc < len(code); steps-- {
		in := &code[w.pc]
		w.pc++
		switch {
		case steps == 0:
			m.halt(ir.Fault, "the code does not end", in.text)
			return
		case in.indexed != 0:
			if in = m.index(in); w.waits.hash != 0 && !m.checkWaits(in) {
				return
			}
		case in.hash&w.waits.hash != 0 && !m.checkWaits(in):
			return
		}
		in.run(m, in)
		if m.observe != nil {
			m.observe(in)
		}
	}
	w.steps = steps
}

func (w *wave) end() { w.pc, w.ended = math.MaxInt, true }

func barrier(m *Machine, _ *inst) {
	m.leaveInFlight()
	m.resumeAt, m.pc = m.pc, math.MaxInt
}

// gfx12's barrier has two steps. A wave runs on from its signal to its wait before any other wave
// gets past a wait, so the wait alone can stand for the barrier. Both do nothing in a lone wave.

func signalBarrier(m *Machine, in *inst) {
	if m.signalled && m.launch.WavesPerGroup(m.p.wave) > 1 {
		m.halt(ir.Undecided, "a wave signals a barrier twice before it waits", in.text)
	}
	m.signalled = true
}

func waitAtBarrier(m *Machine, in *inst) {
	if !m.signalled && m.launch.WavesPerGroup(m.p.wave) > 1 {
		m.halt(ir.Fault, "deadlock: a wave waits at a barrier that it has not signalled", in.text)
		return
	}
	m.signalled = false
	barrier(m, in)
}

var barrierOps = []opcode{
	{names: "s_barrier", run: barrier, traits: yields},
	{names: "s_barrier_signal", run: signalBarrier, decode: only("-1")},
	{names: "s_barrier_wait", run: waitAtBarrier, decode: only("-1", "0xffff"), traits: yields},
}
