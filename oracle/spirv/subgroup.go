package spirv

import (
	"fmt"
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

const scopeSubgroup = 3

// builtIn is a built-in variable, for a launch of one work-group that is one subgroup along x.
type builtIn struct {
	name  string
	x     func(lane, lanes uint64) uint64
	other uint64 // y and z
}

func laneID(lane, _ uint64) uint64     { return lane }
func laneCount(_, lanes uint64) uint64 { return lanes }
func zero(_, _ uint64) uint64          { return 0 }
func one(_, _ uint64) uint64           { return 1 }

var builtIns = map[uint32]builtIn{
	24: {"NumWorkgroups", one, 1},
	25: {"WorkgroupSize", laneCount, 1},
	26: {"WorkgroupId", zero, 0},
	27: {"LocalInvocationId", laneID, 0},
	28: {"GlobalInvocationId", laneID, 0},
	29: {"LocalInvocationIndex", laneID, 0},
	30: {"WorkDim", one, 0},
	31: {"GlobalSize", laneCount, 1},
	32: {"EnqueuedWorkgroupSize", laneCount, 1},
	33: {"GlobalOffset", zero, 0},
	34: {"GlobalLinearId", laneID, 0},
	36: {"SubgroupSize", laneCount, 0},
	38: {"NumSubgroups", one, 0},
	39: {"NumEnqueuedSubgroups", one, 0},
	40: {"SubgroupId", zero, 0},
	41: {"SubgroupLocalInvocationId", laneID, 0},
}

func (d *decoder) loadBuiltIn(number uint32) {
	b, ok := builtIns[number]
	if !ok {
		unsupported(fmt.Sprintf("built-in variable %d", number))
	}
	pointer := d.usable(d.global(d.word(0))[1])
	d.fits(pointer.kind == kindPointer && pointer.elem.same(d.typ) && d.typ.of(kindInt) && d.typ.bits >= 8)
	d.emit(micro{dst: d.result().reg, run: func(m *Machine, u *micro) *ir.HaltError {
		dst := m.target(u.dst)[:m.lanes]
		for lane := range dst {
			dst[lane] = b.x(uint64(lane), uint64(len(dst)))
		}
		m.commit(u.dst)
		return nil
	}})
	for i := 1; i < d.typ.scalars; i++ {
		d.move(d.result().at(i), d.number(b.other), 1)
	}
}

func (d *decoder) subgroupScope() {
	d.arity(2)
	if d.known(0) != scopeSubgroup {
		unsupported(d.in.name + " beyond the subgroup")
	}
}

func (d *decoder) ballot() {
	d.subgroupScope()
	predicate := d.operand(1)
	d.fits(predicate.kind == kindBool && d.typ.name == "<4 x i32>")
	for i := range d.typ.len {
		d.emit(micro{run: (*Machine).ballot, dst: d.result().at(i), src: [3]reg{predicate.reg}, n: i})
	}
}

func (d *decoder) broadcastFirst() {
	d.subgroupScope()
	d.fits(d.typ.of(kindInt) || d.typ.of(kindBool))
	d.eachComponent(d.sameAsResult(1), micro{run: (*Machine).broadcastFirst})
}

// ballot gives word u.n of the mask.
func (m *Machine) ballot(u *micro) *ir.HaltError {
	first := 32 * u.n
	voters := m.active & (ones(32) << first)
	var votes uint64
	for lane := range each(voters) {
		votes |= m.regs[u.src[0]][lane] << lane
	}
	m.broadcast(u.dst, votes>>first, m.tainted[u.src[0]]&voters>>first)
	return nil
}

func (m *Machine) broadcastFirst(u *micro) *ir.HaltError {
	first := bits.TrailingZeros64(m.active)
	m.broadcast(u.dst, m.regs[u.src[0]][first], m.undefinedBits(u.src[0], first))
	return nil
}
