package gen

import (
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

// floatBits are the floats that an AMDGPU instruction holds inline: 1, -1, 0.5, 2, -4 and 1/2π.
// Integers with the same bits are encoded in the same way, or must not be.
var floatBits = map[int][]uint64{
	16: {0x3c00, 0xbc00, 0x3800, 0x4000, 0xc400, 0x3118, 0x3f80},
	32: {0x3f800000, 0xbf800000, 0x3f000000, 0x40000000, 0xc0800000, 0x3e22f983, 0x3c00, 0x3c003c00},
	64: {0x3ff << 52, 0xbff << 52, 0x3fe << 52, 0x400 << 52, 0xc01 << 52, 0x3fc45f306dc9c882, 0x3f800000},
}

// num is k in every element. Later constants and compares may echo it.
func (g *generator) num(t ir.Type, k int64) *ir.Value {
	g.constants = append(g.constants, uint64(k))
	return ir.ConstOf(t, k)
}

// mask has n bits set from a position up, in every element.
func (g *generator) mask(t ir.Type, from, n int) *ir.Value {
	if t.Bits <= 64 {
		return g.num(t, int64(ones(from+n)&^ones(from)))
	}
	return each(t, func() ir.Word {
		return ir.Word{Lo: ones(from+n) &^ ones(from), Hi: ones(from+n-64) &^ ones(from-64)}
	})
}

// each is a constant with a new word in every element.
func each(t ir.Type, word func() ir.Word) *ir.Value {
	words := make([]ir.Word, t.Elems())
	for i := range words {
		words[i] = word()
	}
	return ir.ConstWords(t, words...)
}

// splatOrEach is a constant whose elements are all the same, or all drawn afresh.
func (g *generator) splatOrEach(t ir.Type, word func() ir.Word) *ir.Value {
	w, same := word(), !t.IsVec() || g.coin()
	return each(t, func() ir.Word {
		if same {
			return w
		}
		return word()
	})
}

// constant is any constant that a rule might care about.
func (g *generator) constant(t ir.Type) *ir.Value {
	if t.IsFloat() {
		return g.splatOrEach(t, func() ir.Word { return ir.Word{Lo: g.floatNumber(t)} })
	}
	return g.splatOrEach(t, func() ir.Word { return g.word(t.Bits) })
}

func (g *generator) word(width int) ir.Word {
	x := g.number(min(width, 64))
	g.constants = append(g.constants, x)
	if width <= 64 {
		return ir.Word{Lo: x & ones(width)}
	}
	return ir.Word{Lo: x, Hi: pick(g, 0, ^uint64(0), g.number(64))}.Trunc(width)
}

func (g *generator) number(width int) uint64 {
	switch g.intn(16) {
	case 0, 1, 2:
		return uint64(pick(g, 1, 0, -1, -1, 0, 1, 2, -2))
	case 3:
		return uint64(g.between(-17, 66)) // the inline constants, and just beyond
	case 4, 5:
		return g.limit(width)
	case 6:
		return 1<<g.intn(width) + uint64(pick(g, 0, 0, 0, -1, 1))
	case 7:
		return ones(g.between(1, width))<<g.intn(width) ^ -uint64(g.intn(2))
	case 8:
		return g.bytewise(width, 0, 0xff)
	case 9:
		return g.bytewise(width, 0, 0xff, 0x80, 0x7f, 1, 0x0f, 0xf0, 0x55)
	case 10:
		if floats := floatBits[width]; floats != nil && g.coin() {
			return pick(g, floats...)
		}
		return bits.Reverse64(uint64(g.between(-16, 64))) >> (64 - width)
	case 11, 12:
		if len(g.constants) > 0 {
			k := pick(g, g.constants...)
			return pick(g, k, k, ^k, -k, k+1, k-1)
		}
	case 13, 14:
		if half := width / 2; half >= 8 {
			special := pick(g, 0, ones(half), 1, 1<<(half-1))
			other := g.number(half) & ones(half)
			return pick(g, special<<half|other, other<<half|special, other<<half|other)
		}
	}
	return g.bits(width) >> (64 - width)
}

// limit is at or next to an end of the signed or unsigned range of a width that matters.
func (g *generator) limit(width int) uint64 {
	n := min(width, pick(g, 64, 64, 8, 16, 24, 32))
	return pick(g, ones(n), ones(n-1), -(1<<(n-1)), 1<<(n-1), ones(n)+1) + uint64(pick(g, 0, 0, 0, 0, 1, -1))
}

// bytewise picks every byte from the options.
func (g *generator) bytewise(width int, options ...uint64) uint64 {
	var x uint64
	for i := 0; i < min(width, 64); i += 8 {
		x |= pick(g, options...) << i
	}
	return x
}

// position is a bit position below width, often on or next to a byte's or a half's edge.
func (g *generator) position(width int) int {
	n := g.intn(width)
	switch g.intn(6) {
	case 1, 2:
		n = g.near(roundUp(max(n-7, 1), 8))
	case 3:
		n = width/2 + pick(g, 0, 0, 1, -1)
	case 4:
		n = pick(g, 1, width-1, width-1, 2, width-2, 0)
	}
	return max(0, min(n, width-1))
}
