package interp

import (
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

// lanes is a set of lanes.
type lanes uint64

func (s lanes) has(lane int) bool { return s>>lane&1 != 0 }
func (s lanes) count() int        { return bits.OnesCount64(uint64(s)) }
func (s lanes) first() int        { return bits.TrailingZeros64(uint64(s)) & 63 }

func (s lanes) each(yield func(int) bool) {
	for s != 0 && yield(s.first()) {
		s &= s - 1
	}
}

// everyone is all lanes or none.
func everyone(all bool) lanes {
	if all {
		return ^lanes(0)
	}
	return 0
}

// register is one element of one value, in every lane.
type register struct {
	lo, hi [ir.MaxLanes]uint64
	poison lanes
	// wide says that hi is in use: for the high bits of an integer, the object of a pointer, or the
	// allowed values of a float. Otherwise it is stale, and reads as zero.
	wide bool
	// uniform promises that all lanes are the same, poison included.
	uniform bool
}

func (c *register) at(lane int) word {
	if c.wide {
		return word{c.lo[lane&63], c.hi[lane&63]}
	}
	return word{lo: c.lo[lane&63]}
}

func (c *register) set(lane int, w word) {
	c.lo[lane&63] = w.lo
	if c.wide {
		c.hi[lane&63] = w.hi
	}
}

func (c *register) fill(w word, poison bool) {
	broadcast(&c.lo, w.lo)
	if c.wide {
		broadcast(&c.hi, w.hi)
	}
	c.poison, c.uniform = everyone(poison), true
}

func broadcast(all *[ir.MaxLanes]uint64, x uint64) {
	for i := 0; i < len(all); i += 4 {
		*(*[4]uint64)(all[i:]) = [4]uint64{x, x, x, x}
	}
}

func (c *register) copy(from *register) {
	c.lo, c.poison, c.uniform = from.lo, from.poison, from.uniform
	if c.wide {
		c.hi = from.hi
	}
}

// merge copies some lanes and keeps the others.
func (c *register) merge(from *register, some lanes) {
	for lane := range some.each {
		c.set(lane, from.at(lane))
	}
	c.poison, c.uniform = c.poison&^some|from.poison&some, false
}

// nonzero is the lanes, of the first n, in which a narrow register is not 0.
func (c *register) nonzero(n int) lanes {
	if c.uniform {
		return everyone(c.lo[0] != 0)
	}
	return nonzero(c.lo[:n])
}

func nonzero(values []uint64) (set lanes) {
	for lane, x := range values {
		set |= lanes((x|-x)>>63) << (lane & 63)
	}
	return set
}

// tight runs the commonest operations on up to 64 bits without a call per lane, over the first n
// lanes. It is only a faster spelling of their rules, and reports whether it knew the operation.
func tight(v *ir.Value, n int, dst, x, y *register) bool {
	if x.wide || dst.wide {
		return false
	}
	from := &widths[v.Args[0].Type.Bits]
	d, a, b := dst.lo[:n], x.lo[:n], y.lo[:n]
	mask, sign := widths[v.Type.Bits].mask.lo, from.sign.lo
	switch v.Op {
	case ir.Add:
		for i := range d {
			d[i] = (a[i] + b[i]) & mask
		}
	case ir.Sub:
		for i := range d {
			d[i] = (a[i] - b[i]) & mask
		}
	case ir.Mul:
		for i := range d {
			d[i] = a[i] * b[i] & mask
		}
	case ir.And:
		for i := range d {
			d[i] = a[i] & b[i]
		}
	case ir.Or:
		for i := range d {
			d[i] = a[i] | b[i]
		}
	case ir.Xor:
		for i := range d {
			d[i] = a[i] ^ b[i]
		}
	case ir.Trunc, ir.ZExt:
		for i := range d {
			d[i] = a[i] & mask
		}
	case ir.SExt:
		for i := range d {
			d[i] = (a[i] ^ sign - sign) & mask
		}
	case ir.Shl:
		for i := range d {
			d[i] = a[i] << (b[i] & 63) & mask
		}
		dst.poison |= tooFar(y, n, from.bits)
	case ir.LShr:
		for i := range d {
			d[i] = a[i] >> (b[i] & 63)
		}
		dst.poison |= tooFar(y, n, from.bits)
	case ir.AShr:
		for i := range d {
			d[i] = uint64(int64(a[i]^sign-sign)>>(b[i]&63)) & mask
		}
		dst.poison |= tooFar(y, n, from.bits)
	case ir.ICmp:
		if !v.Pred.Signed() {
			sign = 0
		}
		answers := &outcomes[v.Pred]
		for i := range d {
			_, less := bits.Sub64(a[i]^sign, b[i]^sign, 0)
			_, greater := bits.Sub64(b[i]^sign, a[i]^sign, 0)
			d[i] = answers[1+greater-less]
		}
	default:
		return false
	}
	return true
}

// tooFar is the lanes whose shift amount gives poison.
func tooFar(amount *register, n, bits int) (set lanes) {
	if amount.uniform {
		return everyone(amount.lo[0] >= uint64(bits))
	}
	for lane, x := range amount.lo[:n] {
		if x >= uint64(bits) {
			set |= 1 << (lane & 63)
		}
	}
	return set
}
