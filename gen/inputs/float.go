package inputs

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

// The sections of a palette of floats, by their first recipes. Each is aligned to its size.
const (
	specialFloats  = 0   // zeros, NaNs, infinities and denormals
	edgeFloats     = 64  // ties, and the ends of ranges
	wholeFloats    = 128 // small whole numbers
	ordinaryFloats = 160 // finite, and of moderate size like those
)

// floatSection narrows the recipes that a launch draws from. The first launches have special values and edges alone.
func (fl *filler) floatSection(launch int, first, vary uint8) (_, _ uint8) {
	switch {
	case launch == 0, launch == 8:
		return specialFloats, edgeFloats - 1
	case launch == 1:
		return specialFloats, wholeFloats - 1
	case launch%16 == 4, fl.reassociates && launch%4 != 2:
		return wholeFloats, ordinaryFloats - wholeFloats - 1
	case launch%16 == 12, fl.fragile && launch%4 != 2:
		return wholeFloats, 255 - wholeFloats
	}
	return first, vary
}

// floatRecipe is recipe i of a palette. Nearly all give either sign.
func (fl *filler) floatRecipe(t ir.Type, i int) recipe {
	var c recipe
	switch {
	case i < edgeFloats:
		c = fl.specialFloat(t)
	case i < wholeFloats:
		c = fl.edgeFloat(t)
	case i < ordinaryFloats:
		c.base = t.FloatBits(float64(pick(fl.rng, 0, 1, 1, 2, 3, fl.rng.IntN(8), fl.rng.IntN(20))))
	default:
		c = fl.ordinaryFloat(t)
	}
	c.noise |= 1 << (t.Bits - 1)
	return c
}

func (fl *filler) specialFloat(t ir.Type) recipe {
	fraction := ones(t.FractionBits())
	infinity, quiet := t.FloatBits(math.Inf(1)), fraction/2+1
	switch fl.rng.IntN(16) {
	case 0, 1:
		return recipe{base: infinity | quiet}
	case 2:
		return recipe{base: infinity | quiet, noise: quiet - 1}
	case 3: // signalling, with a payload that a narrower type may lose
		return recipe{base: infinity | pick(fl.rng, 1, quiet/2, quiet-1)}
	case 4, 5, 6:
		return recipe{base: infinity}
	case 7:
		return recipe{base: pick(fl.rng, 1, fraction, quiet)}
	case 8:
		return recipe{noise: fraction}
	case 9:
		return recipe{base: t.FloatBits(1)}
	}
	return recipe{}
}

func (fl *filler) edgeFloat(t ir.Type) recipe {
	r, fraction := fl.rng, t.FractionBits()
	other := pick(r, ir.Half, ir.BFloat, ir.Float, t)
	if len(fl.formats) > 0 && r.IntN(4) > 0 {
		other = pick(r, fl.formats...)
	}
	digits, top := min(other.FractionBits(), fraction), min(other.MaxExponent(), t.MaxExponent())
	var x float64
	switch r.IntN(10) {
	case 0, 1, 2: // an end of an integer's range, or half a step from it
		width := pick(r, 8, 16, 32, 64)
		if len(fl.ranges) > 0 && r.IntN(4) > 0 {
			width = pick(r, fl.ranges...)
		}
		x = math.Ldexp(1, width-r.IntN(2)) + pick(r, 0, 0, -1, -0.5, 0.5, 1)
	case 3: // a tie between integers, or where they are all that is left
		x = pick(r, 0, 0, 1, 2, math.Ldexp(1, fraction)-1, math.Ldexp(1, fraction)+0.5) + 0.5
	case 4, 5: // a tie between two numbers of a narrower type
		x = math.Ldexp(float64(1<<digits+r.Uint64()&ones(digits))+0.5, r.IntN(9)-4-digits)
	case 6: // where a type overflows
		x = math.Ldexp(2-math.Ldexp(pick(r, 1, 0.5), -digits), top)
	case 7: // where it has denormals, or none are left
		x = math.Ldexp(pick(r, 1, 1.5, 0.5), 1-top-pick(r, 0, digits))
	case 8: // a product of two overflows or is denormal
		return recipe{base: t.FloatBits(math.Ldexp(1, pick(r, 1, -1)*(top/2+r.IntN(3)))), noise: ones(fraction)}
	default:
		return recipe{noise: ones(t.Bits)}
	}
	return recipe{base: fl.beside(t, x)}
}

func (fl *filler) ordinaryFloat(t ir.Type) recipe {
	r, fraction := fl.rng, t.FractionBits()
	scale := t.FloatBits(math.Ldexp(1, pick(r, r.IntN(3)-2, r.IntN(12)-5)))
	switch r.IntN(12) {
	case 0, 1, 2:
		if len(fl.floats) == 0 {
			break
		}
		if k := pick(r, fl.floats...); math.Abs(k) < math.Inf(1) {
			return recipe{base: fl.beside(t, pick(r, k, k, k, k, k/2, 1/k))}
		}
	case 3: // the last input, or next to it, so that a difference cancels
		return recipe{factor: 1, noise: pick[uint64](r, 0, 0, 1, 7)}
	case 4:
		return recipe{base: t.FloatBits(pick(r, 0, 0, 0.5, 0.25, 1.5, 2.5, 4))}
	case 5:
		return recipe{base: fl.beside(t, pick(r, 0.5, 1))}
	case 6, 7: // few digits, so that a product is exact or a tie
		keep := pick(r, 3, fraction/2, fraction/2+1)
		return recipe{base: scale, noise: ones(keep) << (fraction - keep)}
	}
	return recipe{base: scale, noise: ones(fraction)}
}

// beside is the magnitude of x, or a neighbour of that.
func (fl *filler) beside(t ir.Type, x float64) uint64 {
	return max(t.FloatBits(math.Abs(x))+pick[uint64](fl.rng, 0, 1, 1, 2), 1) - 1
}

// integerTie is an integer that is halfway between two floats, or next to that.
func (fl *filler) integerTie(width int) recipe {
	r := fl.rng
	digits := pick(r, fl.formats...).FractionBits() + 1
	if digits >= width {
		return fl.recipe(width)
	}
	shift := r.IntN(width - digits)
	tie := (1<<digits|r.Uint64()&ones(digits)|1)<<shift + pick(r, 0, 1, ^uint64(0))
	return recipe{base: pick(r, tie, tie, -tie)}
}
