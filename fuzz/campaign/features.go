package campaign

import (
	"math/rand/v2"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Most failures come from a few operations that a selector nearly always gets wrong, and each costs as
// much triage as thirty kernels cost llc. So a kernel with such an operation is mostly drawn again.

const (
	// anyFeature is one that every kernel has.
	anyFeature = "*"
	maxRedraws = 4
	// redrawStep is added to a kernel's serial, which no other reaches.
	redrawStep = 1 << 56
)

// featuresOf lists a kernel's operations. It tells apart those on the types that backends handle apart.
func featuresOf(f *ir.Func) []string {
	features := []string{anyFeature}
	for v := range f.Module().Values {
		feature := "*" + v.Op.String()
		switch t := v.Type; {
		case t.Bits == 1, t.Kind == ir.KindBFloat:
			feature += " " + t.Elem().String()
		case t.IsInt() && (t.Bits < 8 || t.Bits&(t.Bits-1) != 0):
			feature = "*odd widths"
		}
		if !slices.Contains(features, feature) {
			features = append(features, feature)
		}
	}
	return features
}

// keepShare is how many kernels with some features are kept. One that wastes twice the usual share is still welcome.
func (b *batch) keepShare(features []string) float64 {
	const prior, least = 30, 0.1
	waste := func(feature string) float64 {
		y := b.steers[b.familyOption(feature)]
		return wasted(y) / float64(y.Kernels+prior)
	}
	welcome, worst := 2*waste(anyFeature)+0.01, 0.0
	for _, feature := range features {
		worst = max(worst, waste(feature))
	}
	return max(welcome/max(worst, welcome), least)
}

// sift gives a recipe's kernel and its features, once steering has kept one.
func (b *batch) sift(r *recipe) (f *ir.Func, features []string) {
	for try := 0; ; try++ {
		f = r.kernel()
		if features = featuresOf(f); try == maxRedraws || rand.New(rand.NewPCG(r.Serial, redrawStep)).Float64() < b.keepShare(features) {
			return f, features
		}
		r.Serial += redrawStep
	}
}

