package spirv

import (
	"fmt"
	"iter"
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

// maxSteps bounds the instructions of one wave. It leaves room for llc to turn each instruction
// that the interpreter allows into 25.
const maxSteps = 500_000

// lanes is one register.
type lanes = [ir.MaxLanes]uint64

// Machine runs programs. The zero value is ready. It keeps its memory from one run to the next,
// and is for one goroutine.
type Machine struct {
	// Reading picks among the results that the specification allows, up to Outcome.Readings.
	Reading int

	dispatch
	*subgroup // the one that runs

	alu       alu
	scratch   lanes
	probeRows [4][probes]uint64
	offsets   lanes

	observer observer // nil unless tracing
}

// subgroup is the state of one wave.
type subgroup struct {
	wave   ir.Wave
	lanes  int
	active uint64
	steps  int
	paths  []path
	// firstCopy is lane 0's among the copies of a Function variable.
	firstCopy int

	loaded *Program // whose constants the registers hold
	regs   []lanes
	// tainted has, for each register, the lanes in which it has undefined bits. Only in those
	// does undefined mean anything.
	tainted   []uint64
	undefined []lanes

	coroutine
}

// path is lanes that wait to run from one block up to another.
type path struct {
	block, stop int
	lanes       uint64
}

// each yields the lanes of a mask.
func each(mask uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for mask != 0 && yield(bits.TrailingZeros64(mask)&63) {
			mask &= mask - 1
		}
	}
}

func (s *subgroup) faultIn(mask uint64, reason string) *ir.HaltError {
	return ir.Fault.Because(reason).At(fmt.Sprintf("lane %d", s.wave.Item+bits.TrailingZeros64(mask)))
}

// execute runs a function in the active lanes. Lanes that part ways rejoin at the immediate
// post-dominator.
func (m *Machine) execute(f *function) *ir.HaltError {
	callers, base := m.active, len(m.paths)
	m.paths = append(m.paths, path{0, exit, callers})
	for len(m.paths) > base {
		p := m.paths[len(m.paths)-1]
		m.paths = m.paths[:len(m.paths)-1]
		if p.block == p.stop {
			continue
		}
		b := &f.blocks[p.block]
		if m.steps += b.cost; m.steps > maxSteps {
			return m.faultIn(p.lanes, "the code does not end")
		}
		m.active = p.lanes
		if err := m.runBlock(f, b); err != nil {
			return err
		}
		if err := m.leave(b, p.stop); err != nil {
			return err
		}
	}
	m.active = callers
	return nil
}

func (m *Machine) runBlock(f *function, b *block) *ir.HaltError {
	if m.observer == nil {
		return m.runMicros(b.micros)
	}
	for i := b.from; i < b.to; i++ {
		in := &f.insts[i]
		m.observer.begin()
		err := m.runMicros(f.micros[in.from:in.to])
		m.observer.end(in, err)
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *Machine) runMicros(micros []micro) *ir.HaltError {
	for i := range micros {
		u := &micros[i]
		if err := u.run(m, u); err != nil {
			return err
		}
		if m.observer != nil {
			m.observer.ran(u)
		}
	}
	return nil
}

// leave sends the active lanes along the edges of b.
func (m *Machine) leave(b *block, stop int) *ir.HaltError {
	selector, all := &m.regs[b.selector], m.active
	for lane := range each(m.tainted[b.selector] & all) {
		for _, c := range b.cases {
			if c.edge != 0 && (selector[lane]^c.value)&^m.undefined[b.selector][lane] == 0 {
				return m.faultIn(1<<lane, "a branch depends on an undefined value")
			}
		}
	}
	base, rest := len(m.paths), all
	m.paths = append(m.paths, path{b.rejoin, stop, all})
	for _, e := range b.edges {
		m.paths = append(m.paths, path{e.target, b.rejoin, 0})
	}
	ways := m.paths[base+1:]
	for _, c := range b.cases {
		var equal uint64
		for lane, v := range selector[:bits.Len64(rest)] {
			equal |= bit(v == c.value) << (lane & 63)
		}
		ways[c.edge].lanes |= equal & rest
		rest &^= equal
	}
	m.paths = m.paths[:base+1]
	for i, way := range ways {
		if i == 0 {
			way.lanes |= rest
		}
		if way.lanes == 0 {
			continue
		}
		m.active = way.lanes
		m.steps += len(b.edges[i].moves) / 16
		_ = m.runMicros(b.edges[i].moves) // moves cannot fail
		m.paths = append(m.paths, way)
	}
	switch taken := m.paths[base+1:]; {
	case len(taken) == 0:
		m.paths = m.paths[:base]
	case len(taken) == 1:
		m.paths = append(m.paths[:base], path{taken[0].block, stop, all})
	case b.rejoin == stop: // so that a loop piles nothing up
		m.paths = append(m.paths[:base], taken...)
	}
	return nil
}

// whole reports whether every lane of the subgroup is active.
func (m *Machine) whole() bool { return m.active == ones(m.lanes) }

// target is where to compute a register's new value, without regard for inactive lanes.
func (m *Machine) target(r reg) *lanes {
	if m.whole() {
		return &m.regs[r]
	}
	return &m.scratch
}

// commit gives the active lanes of r the defined values that are in its target.
func (m *Machine) commit(r reg) {
	m.tainted[r] &^= m.active
	if !m.whole() {
		m.merge(&m.regs[r], &m.scratch)
	}
}

func (m *Machine) merge(dst, src *lanes) {
	for lane := range each(m.active) {
		dst[lane] = src[lane]
	}
}

// taint sets the undefined bits of a register that has just been written.
func (m *Machine) taint(r reg, lane int, undefined uint64) {
	m.undefined[r][lane] = undefined
	m.tainted[r] |= bit(undefined != 0) << lane
}

func (m *Machine) undefinedBits(r reg, lane int) uint64 {
	if m.tainted[r]>>lane&1 == 0 {
		return 0
	}
	return m.undefined[r][lane]
}

// broadcast gives all active lanes one value.
func (m *Machine) broadcast(r reg, value, undefined uint64) {
	dst := m.target(r)[:m.lanes]
	for lane := range dst {
		dst[lane] = value
	}
	m.commit(r)
	if undefined != 0 {
		for lane := range each(m.active) {
			m.taint(r, lane, undefined)
		}
	}
}

func (m *Machine) move(u *micro) *ir.HaltError {
	src, tainted := u.src[0], m.tainted[u.src[0]]&m.active
	m.assign(&m.regs[u.dst], &m.regs[src])
	m.tainted[u.dst] = m.tainted[u.dst]&^m.active | tainted
	if tainted != 0 {
		m.assign(&m.undefined[u.dst], &m.undefined[src])
	}
	return nil
}

// freeze copies a register's bits as they happen to be.
func (m *Machine) freeze(u *micro) *ir.HaltError {
	m.assign(&m.regs[u.dst], &m.regs[u.src[0]])
	m.tainted[u.dst] &^= m.active
	return nil
}

func (m *Machine) assign(dst, src *lanes) {
	if m.whole() {
		copy(dst[:m.lanes], src[:])
	} else {
		m.merge(dst, src)
	}
}

func (m *Machine) call(u *micro) *ir.HaltError { return m.execute(m.program.functions[u.n]) }

func (m *Machine) assume(u *micro) *ir.HaltError {
	for lane := range each(m.active) {
		if m.regs[u.src[0]][lane]&^m.undefinedBits(u.src[0], lane) == 0 {
			return m.faultIn(1<<lane, "an assumption does not hold")
		}
	}
	return nil
}

// repeat runs u.steps as often as src[0] says, with the turn in register u.n.
func (m *Machine) repeat(u *micro) *ir.HaltError {
	all, counts := m.active, &m.regs[u.src[0]]
	if undefined := m.tainted[u.src[0]] & all; undefined != 0 {
		return m.faultIn(undefined, "a copy has an undefined size")
	}
	for turn := uint64(0); ; turn++ {
		for lane := range each(m.active) {
			m.active &^= bit(counts[lane] == turn) << lane
		}
		if m.active == 0 {
			m.active = all
			return nil
		}
		m.steps += int(bit(turn%16 == 0))
		m.broadcast(reg(u.n), turn, 0)
		if err := m.runMicros(*u.steps); err != nil {
			return err
		}
	}
}

// serially runs u.steps in one lane after the other.
func (m *Machine) serially(u *micro) *ir.HaltError {
	all := m.active
	for lane := range each(all) {
		m.active = 1 << lane
		if err := m.runMicros(*u.steps); err != nil {
			return err
		}
	}
	m.active = all
	return nil
}
