package spirv

import (
	"iter"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Scopes of execution.
const scopeWorkgroup, scopeSubgroup = 2, 3

// In SPIR-V every work-item of a group must come to the same barrier.
var errDeadlock = ir.Fault.Because("a work-group deadlocks: not all of it comes to a barrier")

// workgroup is the machine as the scheduler sees it.
type workgroup struct{ *Machine }

// StartGroup renews the Workgroup storage.
func (g workgroup) StartGroup(ir.Dim) {
	p := g.program
	for i, v := range p.variables {
		if v.storage == storageWorkgroup {
			g.regions[1+i].fill(v.initial)
		}
	}
	for i, param := range p.functions[0].params {
		if param.kind == kindPointer && param.storage == storageWorkgroup {
			g.regions[p.regionOf(i)].fill(ir.Memory{Bytes: g.launch.Args[i]})
		}
	}
}

func (g workgroup) switchTo(w ir.Wave) {
	slot := 0
	if g.program.barriers > 0 {
		slot = w.Index
	}
	g.subgroup = g.subgroups[slot]
	g.firstCopy = slot * g.program.module.Wave
}

// StartWave gives a subgroup its constants and its arguments.
func (g workgroup) StartWave(w ir.Wave) {
	g.switchTo(w)
	p, s := g.program, g.subgroup
	if s.loaded != p {
		s.regs, s.undefined, s.tainted = resized(s.regs, p.registers), resized(s.undefined, p.registers), resized(s.tainted, p.registers)
		s.loaded, s.lanes, s.active = p, ir.MaxLanes, ones(ir.MaxLanes)
		for _, c := range p.constants {
			g.broadcast(c.reg, c.bits, c.undefined)
		}
	}
	s.wave, s.lanes, s.active, s.steps, s.paths = w, w.Lanes, w.Mask(), 0, s.paths[:0]
	for i := range g.launch.Args {
		g.pass(i, g.launch)
	}
	if p.barriers > 0 {
		s.resume, s.stop = iter.Pull(func(wait func(int) bool) {
			s.wait = wait
			s.halt = g.execute(p.functions[0])
		})
	}
}

// coroutine lets a subgroup wait at a barrier, however deep in calls that lies.
type coroutine struct {
	resume func() (barrier int, waits bool)
	stop   func()
	wait   func(barrier int) (resumed bool)
	halt   *ir.HaltError
}

// Resume runs a subgroup up to its end or a barrier.
func (g workgroup) Resume(w ir.Wave, _ int) (barrier int, halt *ir.HaltError) {
	g.switchTo(w)
	if g.program.barriers == 0 {
		return ir.Ended, g.execute(g.program.functions[0])
	}
	if barrier, waits := g.resume(); waits {
		return barrier, nil
	}
	return ir.Ended, g.halt
}

// abandon ends the subgroups that still wait after a halt.
func (m *Machine) abandon() {
	for _, m.subgroup = range m.subgroups {
		if m.stop != nil {
			m.stop()
		}
	}
}

// controlBarrier ignores the memory scope and semantics: all lanes see a store at once. For the
// same reason, and since lanes run in lockstep, a subgroup's barrier has nothing to do.
func (d *decoder) controlBarrier() {
	d.arity(3)
	d.known(1)
	d.known(2)
	switch d.known(0) {
	case scopeSubgroup:
	case scopeWorkgroup:
		d.emit(micro{run: (*Machine).barrier, n: d.barriers})
		d.barriers++
	default:
		unsupported("OpControlBarrier beyond the work-group")
	}
}

func (d *decoder) memoryBarrier() {
	d.arity(2)
	d.known(0)
	d.known(1)
}

func (m *Machine) barrier(u *micro) *ir.HaltError {
	switch {
	case !m.whole():
		return m.faultIn(m.wave.Mask()&^m.active, errDeadlock.Reason)
	case !m.wait(u.n):
		return ir.Fault.Because("the wave still waits here when the launch halts")
	}
	return nil
}
