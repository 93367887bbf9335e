package amdgcn

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"github.com/wavefuzz/wavefuzz/ir"
)

// maxRecorded is the most steps that Trace returns and Explain looks back over.
const maxRecorded = 1 << 18

// observed is Run, with a call after each instruction.
func (m *Machine) observed(p *Program, sig *ir.Signature, l *ir.Launch, observe func(*inst)) error {
	m.observe = observe
	defer func() { m.observe = nil }()
	_, err := m.Run(p, sig, l)
	return err
}

// Trace gives each instruction that a work-item's wave executed, as its lane saw it, up to the end,
// a halt or 262,144 steps.
func (m *Machine) Trace(p *Program, sig *ir.Signature, l *ir.Launch, item int) ([]ir.Step, error) {
	if item < 0 || item >= max(p.wave, l.Items()) {
		return nil, ir.Unsupported.Because("lane outside the wave").At(strconv.Itoa(item))
	}
	first, lane := 0, item
	if item < l.Items() { // else it is an idle lane of the first wave
		var w ir.Wave
		w, lane = l.WaveOf(item, p.wave)
		first = w.Item
	}
	var steps []ir.Step
	err := m.observed(p, sig, l, func(in *inst) {
		if in.text != "" && m.place.Item == first && len(steps) < maxRecorded {
			steps = append(steps, m.step(in, lane))
		}
	})
	return steps, err
}

// step describes the instruction that has just run. For a store, the values are what it stored.
func (m *Machine) step(in *inst, lane int) ir.Step {
	var b []byte
	for _, o := range [...]*operand{in.data(), &in.dst2} {
		if !o.isReg() || o.kind == scalarReg && o.reg == regNull || o.kind == vectorReg && m.written>>lane&1 == 0 {
			continue
		}
		b = append(append(b, ' '), o.name()...)
		b = append(b, "=0x"...)
		for reg := int(o.reg) + int(o.n) - 1; reg >= int(o.reg); reg-- {
			switch {
			case o.kind == vectorReg:
				b = fmt.Appendf(b, "%08x", m.v[reg][lane])
			case reg == regSCC:
				b = fmt.Appendf(b[:len(b)-len("0x")], "%d", m.s[reg])
			default:
				b = fmt.Appendf(b, "%08x", m.s[reg])
			}
		}
	}
	return ir.Step{Opcode: in.name(), Text: in.text, Values: string(b[min(1, len(b)):])}
}

// name spells an operand's registers.
func (o *operand) name() string {
	for _, file := range registerFiles {
		switch first := int(o.reg) - file.first; {
		case o.kind != file.kind || first < 0 || first >= file.size:
		case o.n == 1:
			return file.prefix + strconv.Itoa(first)
		default:
			return fmt.Sprintf("%s[%d:%d]", file.prefix, first, first+int(o.n)-1)
		}
	}
	for name, named := range namedRegisters {
		if named.reg == o.reg && named.n == o.n && o.reg != regSCC {
			return name
		}
	}
	return "scc"
}

// event is an executed instruction.
type event struct {
	in       *inst
	wave     int // the work-item in its lane 0
	lanes    uint64
	fromLane int
	addr     []uint64 // of each lane, for a vector access
}

// Explain finds the work-item that last wrote a byte of the outcome, or -1 if none did, and the
// instructions whose results flowed into that byte, in the order in which they ran. It leaves out
// what only forms addresses or steers branches, and the moves that spill and reload.
func (m *Machine) Explain(p *Program, sig *ir.Signature, l *ir.Launch, at ir.Place) (item int, steps []ir.Step, err error) {
	var events []event
	forgotten := 0
	err = m.observed(p, sig, l, func(in *inst) {
		if len(events) == maxRecorded {
			events, forgotten = slices.Delete(events, 0, maxRecorded/2), forgotten+maxRecorded/2
		}
		e := event{in: in, wave: m.place.Item, lanes: m.written, fromLane: m.fromLane}
		if in == &m.moved {
			e.in = new(m.moved)
		}
		if in.op.access.space > spaceScalar {
			e.addr = slices.Clone(m.addr[:bits.Len64(m.written)])
		}
		events = append(events, e)
	})
	if err != nil {
		return -1, nil, err
	}

	s := newSlicer(p)
	switch size := sig.Result.Size(); {
	case at.Param == ir.ResultParam && at.Offset >= 0 && at.Offset < len(m.outcome.Result.Bytes):
		s.enter(0)
		s.lane = at.Offset / size
		s.item = s.lane
		for piece, reg := range m.resultRegisters(sig) {
			if first := at.Offset % size * 8; piece.offset < first+8 && first < piece.offset+piece.width {
				s.need(&reg, 1<<s.lane)
			}
		}
	case at.Param >= 0 && at.Param < len(sig.Params) && at.Offset >= 0 && at.Offset < len(m.outcome.Buffers[at.Param].Bytes):
		s.bytes[m.regions[regionBuffers+at.Param].base+uint64(at.Offset)] = true
	default:
		return -1, nil, ir.Unsupported.Because("place outside the outcome")
	}
	shown := make([]int8, len(events)) // the lane to show each step for, or -1
	for i := range slices.Backward(events) {
		shown[i] = int8(s.visit(&events[i]))
	}

	// Only a second run can tell which values are worth writing down.
	i := -forgotten
	err = m.observed(p, sig, l, func(in *inst) {
		if i >= 0 && i < len(shown) && shown[i] >= 0 {
			steps = append(steps, m.step(in, int(shown[i])))
		}
		i++
	})
	return s.item, steps, err
}

// slicer walks a run backwards, and keeps the places whose values are still to be explained.
type slicer struct {
	item, lane int
	waves      map[int]*registers
	*registers // of the wave whose step it looks at
	bytes      map[uint64]bool
	// holdsSpills marks the vector registers whose lanes keep scalar registers.
	holdsSpills [numVectors]bool
}

type registers struct {
	scalars [numScalars]bool
	vectors [numVectors][2]uint64 // the lanes of each half
}

func (s *slicer) enter(wave int) {
	if s.registers = s.waves[wave]; s.registers == nil {
		s.registers = new(registers)
		s.waves[wave] = s.registers
	}
}

func newSlicer(p *Program) *slicer {
	s := &slicer{item: -1, lane: -1, waves: map[int]*registers{}, bytes: map[uint64]bool{}}
	for i := range p.code {
		if in := &p.code[i]; in.op.traits&writesOneLane != 0 && in.src[1].kind == constant {
			s.holdsSpills[in.dst.reg] = true
		}
	}
	return s
}

func (s *slicer) need(o *operand, lanes uint64) {
	for reg := o.reg; reg < o.reg+uint16(o.n); reg++ {
		switch {
		case o.kind == vectorReg:
			for half := range 2 {
				if o.readHalves()>>half&1 != 0 {
					s.vectors[reg][half] |= lanes
				}
			}
		case o.kind == scalarReg && reg&^1 != regExec:
			s.scalars[reg] = true
		}
	}
}

// settle gives the lanes in which a destination was needed, and takes it off the list.
func (s *slicer) settle(o *operand, written uint64) (needed uint64) {
	for reg := o.reg; reg < o.reg+uint16(o.n); reg++ {
		if o.kind == scalarReg && s.scalars[reg] {
			s.scalars[reg], needed = false, 1<<max(s.lane, 0)
		}
		for half := range 2 {
			if o.kind == vectorReg && o.writtenHalves()>>half&1 != 0 {
				needed |= s.vectors[reg][half] & written
				if o.mods&modKeep == 0 || o.part >= lowHalf {
					s.vectors[reg][half] &^= written
				}
			}
		}
	}
	return needed
}

// visit takes one step back. It returns the lane to show the step for, or -1 to leave it out.
func (s *slicer) visit(e *event) int {
	s.enter(e.wave)
	in := e.in
	var lanes uint64
	if in.op.access.space > spaceScalar {
		lanes = s.visitAccess(e)
	} else if lanes = s.settle(&in.dst, e.lanes) | s.settle(&in.dst2, e.lanes); lanes != 0 && in.op.access.space == noSpace {
		if in.lanes != nil && lanes&e.lanes == 0 { // a mask, with a bit for other lanes only
			lanes = e.lanes & -e.lanes
		}
		for i := range in.sources() {
			s.need(&in.src[i], e.sourceLanes(i, lanes))
		}
	}
	switch {
	case lanes == 0 || s.isSpill(e):
		return -1
	case lanes>>s.lane&1 != 0:
		return s.lane
	}
	return bits.TrailingZeros64(lanes)
}

// sourceLanes gives the lanes of source i that the given lanes of the result came from.
func (e *event) sourceLanes(i int, lanes uint64) (from uint64) {
	switch {
	case e.in.op.traits&readsOneLane != 0:
		return 1 << e.fromLane
	case e.in.dpp == nil || i != 0:
		return lanes
	}
	for lanes &= e.in.dpp.inRange; lanes != 0; lanes &= lanes - 1 {
		from |= 1 << e.in.dpp.from[bits.TrailingZeros64(lanes)]
	}
	return from
}

// visitAccess follows values through memory, byte by byte, and gives the lanes that mattered.
func (s *slicer) visitAccess(e *event) (needed uint64) {
	in, a := e.in, &e.in.op.access
	if a.store && len(s.bytes) == 0 {
		return 0
	}
	visitHalf := func(first uint16, distance uint64) {
		for k := range a.size {
			reg, half := first+uint16(k/4), k/2%2
			if a.half == highHalf {
				half = 1
			}
			candidates := e.lanes
			if !a.store && a.size < 4 && a.half == whole { // the other half is its extension
				candidates &= s.vectors[reg][0] | s.vectors[reg][1]
			} else if !a.store {
				candidates &= s.vectors[reg][half]
			}
			for lane := len(e.addr) - 1; lane >= 0 && candidates != 0; lane-- { // the last lane's store wins
				switch address := e.addr[lane] + distance + uint64(k); {
				case candidates>>lane&1 == 0:
				case !a.store:
					s.bytes[address] = true
				case s.bytes[address]:
					if a.atomic == nil { // which also reads
						delete(s.bytes, address)
					}
					s.vectors[reg][half] |= 1 << lane
					needed |= 1 << lane
					if s.lane < 0 {
						s.item, s.lane = e.wave+lane, lane
					}
				}
			}
		}
	}
	visitHalf(in.data().reg, 0)
	if a.stride != 0 {
		visitHalf(in.secondData(), uint64(in.offset1-in.imm))
	}
	return needed | s.settle(&in.dst, e.lanes)
}

func (s *slicer) isSpill(e *event) bool {
	in := e.in
	switch traits, space := in.op.traits, in.op.access.space; {
	case traits&writesOneLane != 0:
		return in.src[1].kind == constant
	case traits&readsOneLane != 0:
		return in.src[1].kind == constant && s.holdsSpills[in.src[0].reg]
	case space > spaceScalar:
		inStack := len(e.addr) > 0 && e.addr[len(e.addr)-1]>>slotBits == scratchBase>>slotBits
		return inStack && in.src[srcVector].kind == absent
	}
	return in.text == "" || in.op.traits&movesAccumulator != 0
}
