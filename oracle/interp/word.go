package interp

import "math/bits"

// word is an integer of up to 128 bits, zero-extended. A pointer is its offset and its object.
type word struct{ lo, hi uint64 }

func small(x uint64) word { return word{lo: x} }

func truth(b bool) word {
	if b {
		return word{lo: 1}
	}
	return word{}
}

func (a word) isZero() bool     { return a.lo|a.hi == 0 }
func (a word) and(b word) word  { return word{a.lo & b.lo, a.hi & b.hi} }
func (a word) or(b word) word   { return word{a.lo | b.lo, a.hi | b.hi} }
func (a word) xor(b word) word  { return word{a.lo ^ b.lo, a.hi ^ b.hi} }
func (a word) not() word        { return word{^a.lo, ^a.hi} }
func (a word) neg() word        { return word{}.sub(a) }
func (a word) less(b word) bool { return a.hi < b.hi || a.hi == b.hi && a.lo < b.lo }

// below reports whether a is less than n.
func (a word) below(n int) bool { return a.hi == 0 && a.lo < uint64(n) }

func (a word) add(b word) word {
	lo, carry := bits.Add64(a.lo, b.lo, 0)
	return word{lo, a.hi + b.hi + carry}
}

func (a word) sub(b word) word {
	lo, borrow := bits.Sub64(a.lo, b.lo, 0)
	return word{lo, a.hi - b.hi - borrow}
}

func (a word) mul(b word) word {
	hi, lo := bits.Mul64(a.lo, b.lo)
	return word{lo, hi + a.lo*b.hi + a.hi*b.lo}
}

// mulWraps reports whether the product needs more than 128 bits.
func (a word) mulWraps(b word) bool {
	if a.hi|b.hi == 0 || a.isZero() {
		return false
	}
	q, _ := a.mul(b).divMod(a)
	return q != b
}

func (a word) shl(n uint64) word {
	if n >= 64 {
		return word{0, a.lo << (n - 64)}
	}
	return word{a.lo << n, a.hi<<n | a.lo>>(64-n)}
}

func (a word) shr(n uint64) word {
	if n >= 64 {
		return word{a.hi >> (n - 64), 0}
	}
	return word{a.lo>>n | a.hi<<(64-n), a.hi >> n}
}

func (a word) bitLen() int {
	if a.hi != 0 {
		return 64 + bits.Len64(a.hi)
	}
	return bits.Len64(a.lo)
}

// divMod gives zeros for a zero divisor, which only inactive lanes get to use.
func (a word) divMod(b word) (q, r word) {
	switch {
	case b.isZero():
		return word{}, word{}
	case a.hi|b.hi == 0:
		return small(a.lo / b.lo), small(a.lo % b.lo)
	case b.hi == 0:
		lo, rem := bits.Div64(a.hi%b.lo, a.lo, b.lo)
		return word{lo, a.hi / b.lo}, small(rem)
	}
	for n := a.bitLen() - b.bitLen(); n >= 0; n-- {
		if step := b.shl(uint64(n)); !a.less(step) {
			a, q.lo = a.sub(step), q.lo|1<<n
		}
	}
	return q, a
}

// width is an integer type, with what is needed to read words of it as signed.
type width struct {
	bits       int
	mask, sign word
}

var widths = func() (all [129]width) {
	for n := 1; n < len(all); n++ {
		all[n] = width{n, word{}.not().shr(uint64(128 - n)), small(1).shl(uint64(n - 1))}
	}
	return all
}()

func (w *width) wrap(a word) word          { return a.and(w.mask) }
func (w *width) negative(a word) bool      { return !a.and(w.sign).isZero() }
func (w *width) signExtend(a word) word    { return a.xor(w.sign).sub(w.sign) }
func (w *width) signedLess(a, b word) bool { return a.xor(w.sign).less(b.xor(w.sign)) }

// magnitude is |a| as an unsigned number, so that it holds for the minimum too.
func (w *width) magnitude(a word) word { return w.negateIf(w.negative(a), a) }

func (w *width) negateIf(negate bool, a word) word {
	if negate {
		return w.wrap(a.neg())
	}
	return a
}

func (w *width) ashr(a word, n uint64) word {
	if w.negative(a) {
		return w.wrap(w.wrap(a.not()).shr(n).not())
	}
	return a.shr(n)
}

// limit is the signed minimum or maximum.
func (w *width) limit(negative bool) word {
	if negative {
		return w.sign
	}
	return w.mask.shr(1)
}
