package amdgcn

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

type u32 = uint32

// vec is a vector register.
type vec [ir.MaxLanes]u32

// A run may take baseSteps, and stepsPerInst more for each instruction of its program. That is
// far more than the longest launch that the interpreter finishes can need.
const (
	baseSteps    = 4_000_000
	stepsPerInst = 5_000
	maxSteps     = 50_000_000
)

// Machine runs programs. Its zero value is ready, and it keeps its memory from run to run. It is
// not safe for concurrent use.
type Machine struct {
	// RcpSkew moves each inexact reciprocal by so many ulp: -1, 0 or 1.
	RcpSkew int

	p        *Program
	pc       int
	ended    bool
	err      *ir.HaltError
	waveMask uint64

	s [numScalars]u32
	v [numVectors]vec

	alu   alu
	temps [10]vec
	moved inst // the current instruction, after indexing
	waits waits
	memory
	garbage int // where this launch's garbage starts in the pool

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
		m.execute()
	}
	if m.err == nil {
		m.finish(sig, l)
	}
	if m.err != nil {
		return nil, m.err
	}
	return &m.outcome, nil
}

func (m *Machine) execute() {
	code := m.p.code
	for steps := min(baseSteps+stepsPerInst*len(code), maxSteps); m.pc < len(code); steps-- {
		in := &code[m.pc]
		m.pc++
		switch {
		case steps == 0:
			m.halt(ir.Fault, "the code does not end", in.text)
			return
		case in.indexed != 0:
			in = m.index(in)
		case in.hash&m.waits.hash != 0 && !m.checkWaits(in):
			return
		}
		in.run(m, in)
		if m.observe != nil {
			m.observe(in)
		}
	}
}

func (m *Machine) end() { m.pc, m.ended = math.MaxInt, true }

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
