package interp

import (
	"math"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Allowed is the values that a float may have: a few or a range of them, and perhaps NaNs.
type Allowed struct {
	values  [4]uint64 // as the bits of float64, so that == tells zeros and NaNs apart
	n       uint8
	isRange bool // from values[0] to values[1], with -0 below +0
	nans    nans
}

// nans is a class of NaNs, of any sign and payload.
type nans uint8

const (
	noNaN nans = iota
	quietNaNs
	allNaNs
)

func nansLike(x float64) nans {
	if isSignalling(x) {
		return allNaNs
	}
	return quietNaNs
}

// rank orders numbers, with -0 below +0.
func rank(bits uint64) int64 { return int64(bits ^ uint64(int64(bits)>>63)>>1) }

func (a *Allowed) value(i int) float64 { return math.Float64frombits(a.values[i]) }

func (a *Allowed) isSingle() bool { return a.n == 1 && a.nans == noNaN }

func (a *Allowed) has(x float64) bool {
	bits := math.Float64bits(x)
	switch {
	case isNaN(x) && a.nans >= nansLike(x):
		return true
	case a.isRange:
		return !isNaN(x) && rank(a.values[0]) <= rank(bits) && rank(bits) <= rank(a.values[1])
	}
	return slices.Contains(a.values[:a.n], bits)
}

// add allows one more value. If that makes too many, all between them are allowed too.
func (a *Allowed) add(x float64) {
	if a.has(x) {
		return
	}
	if int(a.n) == len(a.values) {
		a.fillGaps()
	}
	switch bits := math.Float64bits(x); {
	case !a.isRange:
		a.values[a.n] = bits
		a.n++
	case isNaN(x):
		a.nans = max(a.nans, nansLike(x))
	case rank(bits) < rank(a.values[0]):
		a.values[0] = bits
	case rank(bits) > rank(a.values[1]):
		a.values[1] = bits
	}
}

// fillGaps allows all between the least and the greatest number.
func (a *Allowed) fillGaps() {
	hull := Allowed{nans: a.nans}
	for i, bits := range a.values[:a.n] {
		switch x := a.value(i); {
		case isNaN(x):
			hull.nans = max(hull.nans, nansLike(x))
		case hull.isRange:
			hull.add(x)
		default:
			hull.values[0], hull.values[1], hull.n, hull.isRange = bits, bits, 2, true
		}
	}
	*a = hull
}

// Has reports whether an element of type t with these bits is allowed.
func (a *Allowed) Has(t ir.Type, bits uint64) bool { return a.has(formatOf(t).decode(bits)) }

// Describe lists the allowed values of type t, with spell for the bits of each.
func (a *Allowed) Describe(t ir.Type, spell func(bits uint64) string) string {
	var texts []string
	for i := range int(a.n) {
		texts = append(texts, spell(formatOf(t).encode(a.value(i))))
	}
	if a.isRange {
		texts = []string{strings.Join(texts, " to ")}
	}
	if a.nans != noNaN {
		texts = append(texts, [...]string{quietNaNs: "any quiet NaN", allNaNs: "any NaN"}[a.nans])
	}
	return strings.Join(texts, " or ")
}

// floatValue is all that is known of a float that is not simply its bits.
type floatValue struct {
	Allowed
	unrounded
}

// floatTable holds a launch's floatValues. The high word of a float in a register is its index here,
// so whatever moves the float moves this knowledge with it.
type floatTable []floatValue

const (
	// exact is the high word of a float that is simply its bits. Those of plain NaNs are their nans.
	exact = 0
	// maxFloatValues bounds a launch's memory. Any further value is unknown.
	maxFloatValues = 1 << 17
)

func (t *floatTable) reset() {
	*t = append((*t)[:0], floatValue{}, floatValue{Allowed: Allowed{nans: quietNaNs}}, floatValue{Allowed: Allowed{nans: allNaNs}})
}

func (t floatTable) at(index uint64) *floatValue { return &t[index] }

// word is v as a register holds it. ok is false if the table is full.
func (t *floatTable) word(f *format, v *floatValue) (w word, ok bool) {
	if v.isRange && v.values[0] == v.values[1] {
		v.values[1], v.n, v.isRange = 0, 1, false
	}
	switch w.lo = f.encode(v.value(0)); {
	case v.n == 0:
		return word{f.encode(quietNaN), uint64(v.nans)}, true
	case v.isSingle() && v.from == 0:
		return w, true
	case len(*t) == maxFloatValues:
		return w, false
	case (*t)[len(*t)-1] != *v: // lanes that compute the same get the same word, and so may store it to one place
		*t = append(*t, *v)
	}
	w.hi = uint64(len(*t) - 1)
	return w, true
}

// unfixed is the lanes in which a float register cannot be taken as its bits.
func (w *wave) unfixed(r *register) (some lanes) {
	for lane := range (nonzero(r.hi[:w.Lanes]) & w.active &^ r.poison).each {
		// The compiler can see through a cast to integers and back, and then fuse a product.
		if v := w.m.floats.at(r.hi[lane]); !v.isSingle() || v.from&fromProduct != 0 {
			some |= 1 << lane
		}
	}
	if r.uniform {
		return everyone(some != 0)
	}
	return some
}
