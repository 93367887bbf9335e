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
func (w *wave) shared(c *register) (word, *ir.HaltError) {
	first := c.at(w.active.first())
	for lane := range w.active.each {
		if c.at(lane) != first || c.poison.has(lane) {
			return word{}, errNotUniform
		}
	}
	return first, nil
}

func (w *wave) acrossLanes(in *instruction, dst []register) *ir.HaltError {
	lane := w.active.first()
	for e := range dst {
		switch d, x := &dst[e], in.operand(0, e); in.Op {
		case ir.Ballot:
			votes := small(uint64(x.nonzero(w.Lanes) & w.active))
			d.fill(widths[in.Type.Bits].wrap(votes.shr(uint64(32*e))), x.poison&w.active != 0)
		case ir.ReadFirstLane:
			d.fill(x.at(lane), x.poison.has(lane))
		case ir.ReadLane:
			from, halt := w.shared(in.operand(1, 0))
			if halt != nil {
				return halt
			}
			if !from.below(w.Lanes) || !w.active.has(int(from.lo)) {
				return errNoSuchLane
			}
			d.fill(x.at(int(from.lo)), x.poison.has(int(from.lo)))
		case ir.UpdateDPP:
			if halt := w.updateDPP(in, d, x, in.operand(1, e)); halt != nil {
				return halt
			}
		default:
			typ, total := &widths[in.Type.Bits], x.at(lane)
			for other := range (w.active &^ (1 << lane)).each {
				total, _ = in.rule(typ, total, x.at(other), word{})
			}
			d.fill(typ.wrap(total), x.poison&w.active != 0)
		}
	}
	return nil
}

// positions gives the ids and sizes that a lane has in one dimension.
var positions = [ir.NumOps]func(l *ir.Launch, group, local ir.Dim, axis int) int{
	ir.LocalID: func(_ *ir.Launch, _, local ir.Dim, axis int) int { return local[axis] },
	ir.GroupID: func(_ *ir.Launch, group, _ ir.Dim, axis int) int { return group[axis] },
	ir.GlobalID: func(l *ir.Launch, group, local ir.Dim, axis int) int {
		return group[axis]*l.Local.Size(axis) + local[axis]
	},
	ir.LocalSize:  func(l *ir.Launch, _, _ ir.Dim, axis int) int { return l.Local.Size(axis) },
	ir.GlobalSize: func(l *ir.Launch, _, _ ir.Dim, axis int) int { return l.Local.Size(axis) * l.Groups.Size(axis) },
	ir.NumGroups:  func(l *ir.Launch, _, _ ir.Dim, axis int) int { return l.Groups.Size(axis) },
}

func (w *wave) position(in *instruction, dst []register) *ir.HaltError {
	l, d, axis := w.m.launch, &dst[0], int(in.Dim)
	at := func(lane int) uint64 { return uint64(positions[in.Op](l, w.Group, l.Local.ID(w.Local+lane), axis)) }
	first, inRow := at(0), axis == 0 && w.Local+w.Lanes <= l.Local.Size(0)
	if d.fill(small(first), false); !in.Op.Is(ir.Divergent) {
		return nil
	}
	for lane := range w.Lanes {
		if d.lo[lane] = first + uint64(lane); !inRow {
			d.lo[lane] = at(lane)
		}
	}
	d.uniform = false
	return nil
}

// byLaneNumber runs the operations in which a lane's result depends on its own number.
func (w *wave) byLaneNumber(in *instruction, dst []register) *ir.HaltError {
	for e := range dst {
		d, x, y := &dst[e], in.operand(0, e), in.operand(1, e)
		d.poison, d.uniform = x.poison|y.poison, false
		switch in.Op {
		case ir.MbcntLo, ir.MbcntHi:
			half := 32 * int(in.Op-ir.MbcntLo)
			for lane := range w.Lanes {
				d.lo[lane] = uint64(uint32(y.lo[lane]) + uint32(bits.OnesCount64(x.lo[lane]<<half&(1<<lane-1))))
			}
		case ir.InverseBallot:
			mask, halt := w.shared(x)
			if halt != nil {
				return halt
			}
			for lane := range w.Lanes {
				d.lo[lane] = mask.lo >> lane & 1
			}
		case ir.WriteLane:
			value, halt := w.shared(x)
			if in.Type.IsFloat() && value.hi != exact {
				return errNotUniform // lanes may choose differently
			}
			to, haltTo := w.shared(y)
			if halt != nil || haltTo != nil {
				return errNotUniform
			}
			// The instruction ignores exec, and a waiting lane may keep something else in that register.
			// The lanes that a function is entered without wait in its caller.
			if !to.below(w.m.waveSize) || (to.below(w.Lanes) || w.m.entry().Conv != ir.Kernel) && !w.active.has(int(to.lo)) {
				return errNoSuchLane
			}
			d.copy(in.operand(2, e))
			d.set(int(to.lo), value)
			d.poison, d.uniform = d.poison&^(1<<to.lo), false
		}
	}
	return nil
}

// pull gives poison where CPUs differ: some read within each half of a wave of 64 lanes.
func (w *wave) pull(in *instruction, dst []register) *ir.HaltError {
	d, address, x := &dst[0], in.operand(0, 0), in.operand(1, 0)
	d.poison, d.uniform = address.poison, false
	for lane := range w.active.each {
		from := int(address.lo[lane]/4) % w.m.waveSize
		if d.set(lane, x.at(from)); from/32 != lane/32 || !w.active.has(from) || x.poison.has(from) {
			d.poison |= 1 << lane
		}
	}
	return nil
}

func (w *wave) updateDPP(in *instruction, dst, old, src *register) *ir.HaltError {
	fixed := func(i int) int { return int(in.Args[i].Words[0].Lo) }
	control, rows, banks, zeroIfAbsent := fixed(2), lanes(fixed(3)), lanes(fixed(4)), fixed(5) != 0
	dst.copy(old)
	dst.uniform = false
	for lane := range w.active.each {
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
		present := place >= 0 && place < 16 && w.active.has(row+place)
		if !rows.has(lane>>4) || !banks.has(lane>>2&3) || !present && !zeroIfAbsent {
			continue
		}
		dst.set(lane, pick(present, src.at(row+place), word{}))
		dst.poison = dst.poison&^(1<<lane) | everyone(present && src.poison.has(row+place))&(1<<lane)
	}
	return nil
}
