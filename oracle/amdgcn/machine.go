package amdgcn

import (
	"github.com/wavefuzz/wavefuzz/ir"
)

type u32 = uint32

// vec is a vector register.
type vec [ir.MaxLanes]u32

// Machine runs programs. Its zero value is ready, and it keeps its memory from run to run. It is
// not safe for concurrent use.
type Machine struct {
	// Reading is 0 for the likeliest behaviour of instructions that are approximate or disputed, or
	// up to Outcome.Readings for another.
	Reading int
	// Hurried cuts the steps that a wave may take.
	Hurried bool
	// AtomicsOnly says that between barriers, waves share words through atomic updates alone.
	AtomicsOnly bool

	// The dispatch.
	p         *Program
	sig       *ir.Signature
	launch    *ir.Launch
	scheduler ir.Scheduler
	firstMode mode // of each wave
	waveMask  uint64
	err       *ir.HaltError
	kernargs  kernargLayout
	memory
	garbage int // where this launch's garbage starts in the pool

	// What a function that is no kernel was entered with.
	entrySGPRs [numSGPRs]u32
	entryMode  mode

	// The waves of the current work-group, and the one that runs.
	waves []*wave
	*wave
	round    int                    // how many barriers the group has passed
	inFlight [2]map[uint64]localUse // by the parity of the round in which they were left unwaited
	words    map[uint64]sharedWord

	alu   alu
	temps [10]vec
	moved inst // the current instruction, after indexing

	// What the current instruction did, for observe.
	written  uint64 // the lanes that it ran on
	fromLane int
	observe  func(*inst)

	pieces  []piece
	outcome ir.Outcome
}

// Run runs one launch. The error is an *ir.HaltError.
func (m *Machine) Run(p *Program, sig *ir.Signature, l *ir.Launch) (*ir.Outcome, error) {
	if m.start(p, sig, l); m.err == nil {
		m.err = m.scheduler.Run(l, p.wave, executor{m})
	}
	if m.err != nil && m.err.Reason == outgrown {
		return m.Run(p, sig, l)
	}
	if m.err == nil {
		m.err = p.breach
	}
	if m.err == nil {
		m.finish(sig, l)
	}
	if m.err != nil {
		return nil, m.err
	}
	return &m.outcome, nil
}

func (m *Machine) halt(why ir.Halt, reason, detail string) {
	if m.end(); m.err == nil {
		m.err = why.Because(reason).At(detail)
	}
}

func (m *Machine) pair(reg uint16) uint64 { return uint64(m.s[reg]) | uint64(m.s[reg+1])<<32 }

func (m *Machine) setPair(reg int, v uint64) { m.s[reg], m.s[reg+1] = u32(v), u32(v>>32) }

func (m *Machine) exec() uint64 { return m.pair(regExec) & m.waveMask }

// read gives a constant, or one or two scalar registers.
func (m *Machine) read(o *operand) uint64 {
	switch {
	case o.kind != scalarReg:
		return o.value
	case o.n == 1:
		return uint64(m.s[o.reg])
	}
	return m.pair(o.reg)
}

func (m *Machine) write(o *operand, v uint64) {
	m.s[o.reg] = u32(v)
	if o.n == 2 {
		m.s[o.reg+1] = u32(v >> 32)
	}
}

func bit(b bool) u32 {
	if b {
		return 1
	}
	return 0
}
