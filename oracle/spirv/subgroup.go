package spirv

import (
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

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
	d.fits(d.typ.numeric() || d.typ.of(kindBool))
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
