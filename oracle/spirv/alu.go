package spirv

import (
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

// garbage fills undefined bits, where zero would often be right by luck.
const garbage = 0xa5c3_96e1_5a3c_691b

// scalarOp is arithmetic on one component, for many lanes at once. Its conditions give the lanes
// in which they hold, and may be nil.
type scalarOp struct {
	eval func(*alu)
	// undefinedIf: the result has no defined value.
	undefinedIf func(*alu) uint64
	// faultIf: the behaviour is undefined, for the reason in fault.
	faultIf func(*alu) uint64
	fault   string
	// What the decorations NoSignedWrap and NoUnsignedWrap rule out.
	signedWrap, unsignedWrap func(*alu) uint64
	// converts: it heeds FPRoundingMode. disputed: it heeds Machine.Reading.
	converts, disputed bool
}

// wrapRule is the decorations of an instruction.
type wrapRule struct{ noSigned, noUnsigned bool }

// alu holds the operands and the result of a scalarOp. Values are zero-extended, but for
// those of inactive lanes, which may be anything.
//
// Its loops are small enough to be inlined together with the function that they are given.
type alu struct {
	d, a, b, c []uint64
	bits       uint64 // of the operands
	spare      uint64 // 64 - bits
	mask       uint64 // of the result
	*floatRule
	reading int
}

func (x *alu) unary(f func(a uint64) uint64) {
	d, mask := x.d, x.mask
	for i, a := range x.a[:len(d)] {
		d[i] = f(a) & mask
	}
}

func (x *alu) binary(f func(a, b uint64) uint64) {
	d, b, mask := x.d, x.b[:len(x.d)], x.mask
	for i, a := range x.a[:len(d)] {
		d[i] = f(a, b[i]) & mask
	}
}

func (x *alu) ternary(f func(a, b, c uint64) uint64) {
	d, b, c, mask := x.d, x.b[:len(x.d)], x.c[:len(x.d)], x.mask
	for i, a := range x.a[:len(d)] {
		d[i] = f(a, b[i], c[i]) & mask
	}
}

func (x *alu) where(f func(a, b, c uint64) bool) (lanes uint64) {
	b, c := x.b[:len(x.a)], x.c[:len(x.a)]
	for i, a := range x.a {
		if f(a, b[i], c[i]) {
			lanes |= 1 << (i & 63)
		}
	}
	return lanes
}

// signed reads an operand as two's complement.
func (x *alu) signed(a uint64) int64 { return int64(a<<(x.spare&63)) >> (x.spare & 63) }

// divisor is signed, but never zero: lanes that fault or are inactive are computed too.
func (x *alu) divisor(a uint64) int64 { return x.signed(a) | int64(bit(x.signed(a) == 0)) }

// sign is the sign bit of an operand, which is also the least signed value.
func (x *alu) sign() uint64 { return 1 << 63 >> (x.spare & 63) }

// limit is the signed value that lies furthest out on a's side of zero.
func (x *alu) limit(a uint64) uint64 { return x.sign() - bit(a < x.sign()) }

// high is the bits of a 128-bit product just above the operands' width.
func (x *alu) high(hi, lo uint64) uint64 { return hi<<x.spare | lo>>x.bits }

// signedProduct is the product in 128 bits.
func (x *alu) signedProduct(a, b uint64) (hi, lo uint64) {
	p, q := x.signed(a), x.signed(b)
	hi, lo = bits.Mul64(uint64(p), uint64(q))
	return hi - uint64(p>>63&q) - uint64(q>>63&p), lo
}

// holds reports whether a signed 128-bit number fits the operands' width.
func (x *alu) holds(hi, lo uint64) bool {
	return x.signed(lo) == int64(lo) && int64(hi) == int64(lo)>>63
}

func (x *alu) sumWraps(a, b uint64) bool { return ^(a^b)&(a^(a+b))&x.sign() != 0 }

func (x *alu) differenceWraps(a, b uint64) bool { return (a^b)&(a^(a-b))&x.sign() != 0 }

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// either is a if c holds, without a branch.
func either(c bool, a, b uint64) uint64 { return b ^ (a^b)&-bit(c) }

// apply evaluates u, and returns the lanes whose result is undefined and those that fault.
func (x *alu) apply(u *micro) (undefined, faulty uint64) {
	op := u.op
	x.floatRule = u.float
	op.eval(x)
	if op.undefinedIf != nil {
		undefined = op.undefinedIf(x)
	}
	if u.float != nil && x.fastMath != 0 {
		undefined |= x.brokenPromises()
	}
	if u.wrap.noSigned {
		undefined |= op.signedWrap(x)
	}
	if u.wrap.noUnsigned {
		undefined |= op.unsignedWrap(x)
	}
	if op.faultIf != nil {
		faulty = op.faultIf(x)
	}
	return undefined, faulty
}

func (m *Machine) compute(u *micro) *ir.HaltError {
	x, n := &m.alu, bits.Len64(m.active)
	a, b, c := u.src[0], u.src[1], u.src[2]
	x.d, x.a, x.b, x.c = m.target(u.dst)[:n], m.regs[a][:n], m.regs[b][:n], m.regs[c][:n]
	x.bits, x.spare, x.mask = uint64(u.bits), 64-uint64(u.bits), ones(int(u.dstBits))
	if u.op.disputed {
		x.reading, m.outcome.Readings = m.Reading, otherReadings
	}
	undefined, faulty := x.apply(u)
	m.commit(u.dst)
	for lane := range each(undefined & m.active) {
		m.taint(u.dst, lane, x.mask)
	}
	for lane := range each((m.tainted[a] | m.tainted[b] | m.tainted[c]) & m.active &^ undefined) {
		varying, mayFault := m.probe(u, lane)
		if mayFault {
			return m.faultIn(1<<lane, "a division depends on an undefined value")
		}
		m.taint(u.dst, lane, varying)
	}
	if faulty&m.active != 0 {
		return m.faultIn(faulty&m.active, u.op.fault)
	}
	return nil
}

// probes is how many values probe tries for the undefined bits of an operation's operands.
const probes = 24

// fillings has those values for each operand: every mix of all zeros and all ones, which is
// exact for logic and for unsigned order, and then noise. probe replaces the last three.
var fillings = func() (f [3][probes]uint64) {
	noise := uint64(garbage)
	for k := range f {
		for i := range f[k] {
			noise = (noise ^ noise>>29) * 0x9e3779b97f4a7c15
			f[k][i] = either(i < 8, -uint64(i>>k&1), noise^noise>>32)
		}
	}
	return f
}()

// probe finds the result bits that depend on undefined bits of the operands, by trying values for
// those. So each bit that it reports has two executions to show for it, and no operation needs a
// rule of its own.
func (m *Machine) probe(u *micro, lane int) (varying uint64, mayFault bool) {
	x, rows := &m.alu, &m.probeRows
	var operands [3][]uint64
	for k, r := range u.src {
		if operands[k] = rows[k][:]; r == zeroReg {
			operands[k] = m.regs[zeroReg][:probes]
			continue
		}
		open := m.undefinedBits(r, lane)
		fixed := m.regs[r][lane] &^ open
		for i, filling := range &fillings[k] {
			rows[k][i] = fixed | filling&open
		}
		// The signed extremes, one operand against the other, and then the two alike.
		extreme, other := x.sign()-uint64(k&1), u.src[1-k&1]
		rows[k][probes-3] = fixed | extreme&open
		rows[k][probes-2] = fixed | ^extreme&open
		rows[k][probes-1] = fixed | m.regs[other][lane]&^m.undefinedBits(other, lane)&open
	}
	x.a, x.b, x.c, x.d = operands[0], operands[1], operands[2], rows[3][:]
	undefined, faulty := x.apply(u)
	actual := m.regs[u.dst][lane]
	for _, result := range &rows[3] {
		varying |= result ^ actual
	}
	return either(undefined != 0, x.mask, varying), faulty != 0
}
