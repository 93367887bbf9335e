package interp

import (
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	errDisputed   = ir.Undecided.Because("a cross-lane operation where LLVM leaves the active lanes open")
	errNotUniform = ir.Undecided.Because("an operand that must be uniform is not")
	errNoSuchLane = ir.Undecided.Because("a cross-lane operation names an inactive lane")
	errNarrowMask = ir.Unsupported.Because("IR: a lane mask that does not fit the wave")
	errDPPControl = ir.Unsupported.Because("IR: a DPP control other than quad_perm, row shifts and mirrors")
)

// shared is the value that all active lanes have.
func (m *Machine) shared(c *column) (word, *ir.HaltError) {
	first := c.at(m.active.first())
	for lane := range m.active.each {
		if c.at(lane) != first || c.poison.has(lane) {
			return word{}, errNotUniform
		}
	}
	return first, nil
}

func (m *Machine) acrossLanes(in *instruction, dst []column) *ir.HaltError {
	lane := m.active.first()
	for e := range dst {
		switch d, x := &dst[e], in.operand(0, e); in.Op {
		case ir.Ballot:
			votes := small(uint64(x.nonzero(m.n) & m.active))
			d.fill(widths[in.Type.Bits].wrap(votes.shr(uint64(32*e))), x.poison&m.active != 0)
		case ir.ReadFirstLane:
			d.fill(x.at(lane), x.poison.has(lane))
		case ir.ReadLane:
			from, halt := m.shared(in.operand(1, 0))
			if halt != nil {
				return halt
			}
			if !from.below(m.n) || !m.active.has(int(from.lo)) {
				return errNoSuchLane
			}
			d.fill(x.at(int(from.lo)), x.poison.has(int(from.lo)))
		case ir.UpdateDPP:
			if halt := m.updateDPP(in, d, x, in.operand(1, e)); halt != nil {
				return halt
			}
		default:
			w, total := &widths[in.Type.Bits], x.at(lane)
			for other := range (m.active &^ (1 << lane)).each {
				total, _ = in.rule(w, total, x.at(other), word{})
			}
			d.fill(w.wrap(total), x.poison&m.active != 0)
		}
	}
	return nil
}

// byLaneNumber runs the operations in which a lane's result hangs on its own number.
func (m *Machine) byLaneNumber(in *instruction, dst []column) *ir.HaltError {
	for e := range dst {
		d, x, y := &dst[e], in.operand(0, e), in.operand(1, e)
		d.poison, d.uniform = x.poison|y.poison, false
		switch in.Op {
		case ir.LocalID, ir.GlobalID:
			for lane := range m.n {
				d.lo[lane] = uint64(lane)
			}
		case ir.MbcntLo, ir.MbcntHi:
			half := 32 * int(in.Op-ir.MbcntLo)
			for lane := range m.n {
				d.lo[lane] = uint64(uint32(y.lo[lane]) + uint32(bits.OnesCount64(x.lo[lane]<<half&(1<<lane-1))))
			}
		case ir.InverseBallot:
			mask, halt := m.shared(x)
			if halt != nil {
				return halt
			}
			for lane := range m.n {
				d.lo[lane] = mask.lo >> lane & 1
			}
		case ir.WriteLane:
			value, halt := m.shared(x)
			to, haltTo := m.shared(y)
			if halt != nil || haltTo != nil {
				return errNotUniform
			}
			// The instruction ignores exec, and a waiting lane may keep something else in that register.
			if !to.below(m.wave) || to.below(m.n) && !m.active.has(int(to.lo)) {
				return errNoSuchLane
			}
			d.copy(in.operand(2, e))
			d.set(int(to.lo), value)
			d.poison, d.uniform = d.poison&^(1<<to.lo), false
		}
	}
	return nil
}

func (m *Machine) updateDPP(in *instruction, dst, old, src *column) *ir.HaltError {
	fixed := func(i int) int { return int(in.Args[i].Words[0].Lo) }
	control, rows, banks, zeroIfAbsent := fixed(2), lanes(fixed(3)), lanes(fixed(4)), fixed(5) != 0
	dst.copy(old)
	dst.uniform = false
	for lane := range m.active.each {
		row, place, by := lane&^15, lane&15, control&15
		switch {
		case control <= 0xff:
			place = place&^3 | control>>(2*(place&3))&3
		case control&^15 == 0x100 && by > 0:
			place += by
		case control&^15 == 0x110 && by > 0:
			place -= by
		case control&^15 == 0x120 && by > 0:
			place = (place - by) & 15
		case control == 0x140:
			place ^= 15
		case control == 0x141:
			place ^= 7
		default:
			return errDPPControl
		}
		present := place >= 0 && place < 16 && m.active.has(row+place)
		if !rows.has(lane>>4) || !banks.has(lane>>2&3) || !present && !zeroIfAbsent {
			continue
		}
		dst.set(lane, pick(present, src.at(row+place), word{}))
		dst.poison = dst.poison&^(1<<lane) | everyone(present && src.poison.has(row+place))&(1<<lane)
	}
	return nil
}
