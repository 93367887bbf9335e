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
