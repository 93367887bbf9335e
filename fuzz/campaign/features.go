package campaign

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Most failures come from a few operations that a selector nearly always gets wrong, and each costs as
// much triage as thirty kernels cost llc. So a kernel with such an operation is mostly drawn again.

const (
	// anyFeature is one that every kernel has, and how the others start.
	anyFeature = "*"
	maxRedraws = 4
	// maxSearch bounds the draws for a telling operation.
	maxSearch = 16
	// redrawStep is added to a kernel's serial, which no other reaches.
	redrawStep = 1 << 56
)

func featureOf(op ir.Op) string { return anyFeature + op.String() }

// featuresOf lists a kernel's operations. It tells apart those on the types that backends handle apart.
func featuresOf(f *ir.Func) []string {
	features := []string{anyFeature}
	for v := range f.Module().Values {
		feature := featureOf(v.Op)
		switch t := v.Type; {
		case t.Bits == 1, t.Kind == ir.KindBFloat:
			feature += " " + t.Elem().String()
		case t.IsInt() && (t.Bits < 8 || t.Bits&(t.Bits-1) != 0):
			feature = anyFeature + "odd widths"
		}
		if !slices.Contains(features, feature) {
			features = append(features, feature)
		}
	}
	return features
}

// keepShare is how many kernels with some features are kept. It falls steeply once one wastes well over the usual share.
func (b *batch) keepShare(features []string) float64 {
	const prior, least = 10, 0.05
	waste := func(feature string) float64 {
		y := b.steers[b.familyOption(feature)]
		return wasted(y) / float64(y.Kernels+prior)
	}
	welcome, worst := 1.5*waste(anyFeature)+0.01, 0.0
	for _, feature := range features {
		worst = max(worst, waste(feature))
	}
	return max(math.Pow(welcome/max(worst, welcome), 2), least)
}

// sift gives a recipe's kernel and its features, once steering has kept one.
func (b *batch) sift(r *recipe) (f *ir.Func, features []string) {
	rng := rand.New(rand.NewPCG(r.Serial, redrawStep))
	var wanted []ir.Op
	if len(b.promising) > 0 && rng.IntN(2) > 0 { // the rest may show other families and operations to be telling
		r.Origin = weighted(rng, b.promising, unsteered).name
		wanted = b.telling[r.Origin]
	}
	has := func(op ir.Op) bool { return slices.Contains(features, featureOf(op)) }
	for try := 0; ; try, r.Serial = try+1, r.Serial+redrawStep {
		f = r.kernel()
		switch features = featuresOf(f); {
		case len(wanted) > 0 && try < maxSearch && !slices.ContainsFunc(wanted, has):
		case try >= maxRedraws || rng.Float64() < b.keepShare(features):
			return f, features
		}
	}
}
