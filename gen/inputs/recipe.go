package inputs

import (
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

// A recipe makes an input from a random number and the lane's previous input. One formula covers
// boundaries, related operands and noise, so that filling a buffer takes no branches.
type recipe struct {
	base     uint64
	factor   uint64 // of the previous input
	anyTimes uint64 // the bits of the factor that are random
	noise    uint64 // the bits of the result that are random
}

// A palette is the recipes for the inputs of one type.
type palette [256]recipe

// draw replaces each lane's previous input with a new one, by a recipe whose number differs from
// first only in the bits of vary. This is the launches' inner loop, hence a generator of its own.
func (b *palette) draw(lanes []uint64, state uint64, first, vary uint8) {
	for i, previous := range lanes {
		state = state*6364136223846793005 + 1442695040888963407
		c, random := &b[first^uint8(state>>56)&vary], bits.RotateLeft64(state*0x9e3779b97f4a7c15, 32)^state>>24
		lanes[i] = (c.base + previous*(c.factor+random>>8&c.anyTimes)) ^ random&c.noise
	}
}

func (fl *filler) palette(t ir.Type) *palette {
	if p := fl.palettes[t]; p != nil {
		return p
	}
	p := new(palette)
	for i := range p {
		switch {
		case t.IsFloat():
			p[i] = fl.floatRecipe(t, i)
		case fl.converts && i%8 == 0:
			p[i] = fl.integerTie(t.Bits)
		default:
			p[i] = fl.recipe(t.Bits)
		}
	}
	fl.palettes[t] = p
	return p
}

func (fl *filler) recipe(width int) recipe {
	const minusOne = ^uint64(0)
	r := fl.rng
	n := min(width, fl.widths[r.IntN(len(fl.widths))])
	switch r.IntN(32) {
	case 0, 1, 2:
		return recipe{base: pick(r, 0, minusOne, 1, 0, minusOne, 2, minusOne-1)}
	case 3, 4, 5:
		return recipe{base: fl.boundary(width)}
	case 6, 7, 8:
		return recipe{base: uint64(signed(fl.boundary(n), n))}
	case 9, 10: // in the low bits, under dirty ones
		return recipe{base: fl.boundary(n) & ones(n), noise: ^ones(n)}
	case 11: // in the high bits, over dirty ones
		return recipe{base: fl.boundary(n) << (width - n), noise: ones(width - n)}
	case 12, 13, 14: // in every byte or half
		var c recipe
		part := max(8, pick(r, 8, 16, width/2))
		for at := 0; at < width; at += part {
			if c.base |= fl.boundary(part) & ones(part) << at; r.IntN(5) == 0 {
				c.noise |= ones(part) << at
			}
		}
		return c
	case 15, 16, 17:
		if len(fl.constants) > 0 {
			k := fl.constants[r.IntN(len(fl.constants))]
			return recipe{base: pick(r, k, k, k, k+1, k-1, -k, ^k, r.Uint64()>>(64-n)*k-uint64(r.IntN(2)))}
		}
	case 18:
		return recipe{factor: 1}
	case 19, 20: // -x, ~x, x+1, x-1, x with one bit or one half changed
		return pick(r, recipe{factor: minusOne}, recipe{factor: minusOne, base: minusOne}, recipe{factor: 1, base: 1},
			recipe{factor: 1, base: minusOne}, recipe{factor: 1, noise: 1 << r.IntN(width)}, recipe{factor: 1, noise: ones(width/2) << (width / 2 * r.IntN(2))})
	case 21: // a multiple, or next to one
		return recipe{base: pick(r, 0, minusOne), factor: 1, anyTimes: ones(1 + r.IntN(n))}
	case 22, 23:
		return recipe{base: pick(r, 0, 0, minusOne), noise: ones(2 + r.IntN(5))}
	case 24, 25: // of any magnitude
		return recipe{base: pick(r, 0, 0, minusOne), noise: ones(1 + r.IntN(width))}
	case 26: // sparse
		return recipe{base: pick(r, 0, 0, minusOne) ^ 1<<r.IntN(width), noise: 1 << r.IntN(width)}
	case 27: // close to a boundary
		return recipe{base: uint64(signed(fl.boundary(n), n)), noise: ones(1 + r.IntN(n))}
	}
	return recipe{noise: minusOne}
}

// boundary is at or next to an end of a width's signed or unsigned range.
func (fl *filler) boundary(width int) uint64 {
	top := uint64(1) << (width - 1)
	return pick(fl.rng, top, top, top-1, ones(width), ones(width), 0, 1, top+1, ones(width)-1, top>>1)
}
