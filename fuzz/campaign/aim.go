package campaign

import (
	"cmp"
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// Against a baseline, only a kernel whose code differs says something of the patch. So a campaign
// favours the options that give such kernels, keeps those, and fills half of its batches with their mutants.
// Where they have a telling operation, fresh kernels are drawn until they have it, and mutations go for it.

const (
	// freshKernels is the key under which a tally counts those that are no mutants of kept ones.
	freshKernels = "fresh"
	aimedBatch   = 64
	maxKept      = 24 // for one configuration
	maxMutations = 3
	// enoughParents is how many fresh kernels must have changed before mutants get their whole share. Those of a few are much alike.
	enoughParents = 100
	// focusShift is where a mutation's serial has the operation that it goes for.
	focusShift = 48
)

// aimOption is the key of a configuration's kept kernels, and of the counts of their mutants.
func aimOption(flags llvmbridge.Flags) string { return "aim " + flags.String() }

func changedShare(y corpus.Yield) float64 { return float64(y.Changed) / float64(max(y.Kernels, 1)) }

// favour is the factor on an option for changing more kernels than others do.
func favour(t corpus.Tally, option string) float64 {
	usual := changedShare(t[freshKernels])
	if usual == 0 {
		return 1
	}
	const prior = 100 // kernels that did as usual
	y := t[option]
	return min(max((float64(y.Changed)/usual+prior)/float64(y.Kernels+prior), 0.25), 8)
}

// bestKept prefers the least mutated, so that the outcome does not depend on the order of sums.
func bestKept(kept []corpus.Genes) []corpus.Genes {
	slices.SortFunc(kept, func(a, b corpus.Genes) int {
		return cmp.Or(len(a.Mutations)-len(b.Mutations), cmp.Compare(a.Serial, b.Serial), slices.Compare(a.Mutations, b.Mutations))
	})
	return kept[:min(len(kept), maxKept)]
}

// originOption is the key under which a tally counts the fresh kernels of a family or a file that have a feature.
func originOption(origin, feature string) string { return "from " + origin + " " + feature }

// rarity favours the origins that have given few changed kernels. Those of one are much alike, and
// the change that is easiest to reach is seldom all of a patch.
func rarity(t corpus.Tally, origin string) float64 {
	return 1 / float64(t[originOption(origin, anyFeature)].Changed+1)
}

// learn notes where the changed kernels have come from.
func (b *batch) learn(t corpus.Tally, origins []string) {
	b.telling = map[string][]ir.Op{}
	for _, name := range origins {
		if t[originOption(name, anyFeature)].Changed > 0 {
			b.promising, b.telling[name] = append(b.promising, option{name: name, weight: math.Sqrt(rarity(t, name))}), tellingOps(t, name)
		}
	}
}

// tellingOps are the few operations whose kernels differ most often, if that is far more often than the origin's others do.
// One changed kernel is enough for a guess, which the kernels that are drawn for it then correct.
func tellingOps(t corpus.Tally, origin string) (ops []ir.Op) {
	const prior = 5
	all, shares, best := t[originOption(origin, anyFeature)], map[ir.Op]float64{}, 0.0
	for op := range ir.NumOps {
		y := t[originOption(origin, featureOf(op))]
		without := changedShare(corpus.Yield{Kernels: all.Kernels - y.Kernels, Changed: all.Changed - y.Changed})
		if shares[op] = float64(y.Changed) / float64(y.Kernels+prior); shares[op] > 3*without && y.Kernels < all.Kernels {
			ops, best = append(ops, op), max(best, shares[op])
		}
	}
	return slices.DeleteFunc(ops, func(op ir.Op) bool { return shares[op] < 0.75*best })
}

// promise weighs a configuration for a batch of mutants.
func promise(t corpus.Tally, y corpus.Yield) (weight float64) {
	for _, genes := range y.Kept {
		weight += rarity(t, genes.Origin)
	}
	return weight * float64(y.Changed+1) / float64(y.Kernels+2)
}

// aim may make b a batch of mutants. Where most kernels differ anyway, fresh ones tell more.
func (p *planner) aim(ctx context.Context, b *batch, index uint64, t corpus.Tally) (aimed bool, err error) {
	var configurations []option
	for _, name := range slices.Sorted(maps.Keys(t)) {
		if y := t[name]; len(y.Kept) > 0 {
			configurations = append(configurations, option{name, y.Flags, promise(t, y)})
		}
	}
	rng := rand.New(rand.NewPCG(^p.Seed, index))
	fresh := t[freshKernels]
	if share := min(0.5, 1-2*changedShare(fresh), float64(fresh.Changed)/enoughParents); len(configurations) == 0 || rng.Float64() >= share {
		return false, nil
	}
	chosen := weighted(rng, configurations, unsteered)
	if b.pipelines, err = p.matrix.pipelines(ctx, chosen.name, chosen.flags); len(b.pipelines) == 0 {
		return false, err
	}
	if err := p.setTarget(ctx, b); err != nil {
		return false, err
	}
	b.aimed, b.options = true, []string{chosen.name}
	kept := t[chosen.name].Kept
	for i := range p.fitting(b, aimedBatch) {
		genes, focus := kept[rng.IntN(len(kept))], gen.Anywhere
		if telling := tellingOps(t, genes.Origin); len(telling) > 0 {
			focus = telling[rng.IntN(len(telling))]
		}
		genes.Mutations = append(slices.Clip(genes.Mutations), index*maxBatch+uint64(i)|uint64(focus)<<focusShift)
		b.recipes = append(b.recipes, p.recipe(genes, b.target))
	}
	return true, nil
}
