package spirv

import (
	"fmt"

	"github.com/wavefuzz/wavefuzz/ir"
)

// builtIn is a built-in variable. A scalar one is asked for axis 0.
type builtIn struct {
	name  string
	value func(m *Machine, lane, axis int) int
}

var builtIns = map[uint32]builtIn{
	24: {"NumWorkgroups", func(m *Machine, _, axis int) int { return m.launch.Groups.Size(axis) }},
	25: {"WorkgroupSize", (*Machine).localSize},
	26: {"WorkgroupId", func(m *Machine, _, axis int) int { return m.wave.Group[axis] }},
	27: {"LocalInvocationId", (*Machine).localID},
	28: {"GlobalInvocationId", (*Machine).globalID},
	29: {"LocalInvocationIndex", func(m *Machine, lane, _ int) int { return m.wave.Local + lane }},
	30: {"WorkDim", func(m *Machine, _, _ int) int { return m.launch.Rank() }},
	31: {"GlobalSize", (*Machine).globalSize},
	32: {"EnqueuedWorkgroupSize", (*Machine).localSize},
	33: {"GlobalOffset", func(*Machine, int, int) int { return 0 }},
	34: {"GlobalLinearId", func(m *Machine, lane, _ int) int {
		return m.globalID(lane, 0) + m.globalSize(lane, 0)*(m.globalID(lane, 1)+m.globalSize(lane, 1)*m.globalID(lane, 2))
	}},
	36: {"SubgroupSize", func(m *Machine, _, _ int) int { return m.lanes }},
	37: {"SubgroupMaxSize", func(m *Machine, _, _ int) int { return m.program.module.Wave }},
	38: {"NumSubgroups", (*Machine).subgroupCount},
	39: {"NumEnqueuedSubgroups", (*Machine).subgroupCount},
	40: {"SubgroupId", func(m *Machine, _, _ int) int { return m.wave.Index }},
	41: {"SubgroupLocalInvocationId", func(_ *Machine, lane, _ int) int { return lane }},
}

func (m *Machine) localSize(_, axis int) int  { return m.launch.Local.Size(axis) }
func (m *Machine) localID(lane, axis int) int { return m.launch.Local.ID(m.wave.Local + lane)[axis] }
func (m *Machine) subgroupCount(_, _ int) int { return m.launch.WavesPerGroup(m.program.module.Wave) }

func (m *Machine) globalSize(_, axis int) int {
	return m.launch.Local.Size(axis) * m.launch.Groups.Size(axis)
}

func (m *Machine) globalID(lane, axis int) int {
	return m.wave.Group[axis]*m.launch.Local.Size(axis) + m.localID(lane, axis)
}

func (d *decoder) loadBuiltIn(number uint32) {
	b, ok := builtIns[number]
	if !ok {
		unsupported(fmt.Sprintf("built-in variable %d", number))
	}
	pointer := d.usable(d.global(d.word(0))[1])
	d.fits(pointer.kind == kindPointer && pointer.elem.same(d.typ) && d.typ.of(kindInt) && d.typ.bits >= 16 && d.typ.len <= len(ir.Dim{}))
	for axis := range d.typ.scalars {
		d.emit(micro{dst: d.result().at(axis), run: func(m *Machine, u *micro) *ir.HaltError {
			// In a single row of work-items a value is the same in all lanes, or counts up.
			dst, row := m.target(u.dst)[:m.lanes], m.launch.Local.Rank() == 1
			first := b.value(m, 0, axis)
			step := b.value(m, 1%m.lanes, axis) - first
			for lane := range dst {
				if row {
					dst[lane] = uint64(first + lane*step)
				} else {
					dst[lane] = uint64(b.value(m, lane, axis))
				}
			}
			m.commit(u.dst)
			return nil
		}})
	}
}
