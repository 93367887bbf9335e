package campaign

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/passes"
)

const (
	// A batch of one configuration is as large as pays. A sweep takes smaller ones to see more
	// configurations, and starts smaller still.
	maxBatch   = 256
	sweepBatch = 128
	firstBatch = 24
	spirvBatch = 64 // spirv-val's time grows with the square of a module's size
	// Unless the user asks for more, one batch in passEvery goes to a Go pass: it triples llc's time.
	passEvery = 12
)

// batch is the plan for kernels that are compiled together.
type batch struct {
	number    int
	pipelines []runner.Pipeline
	options   []string
	target    gen.Target
	selector  string
	recipes   []recipe
	passes    []passes.Pass
	// ownFamily limits each pass to the kernels of its family.
	ownFamily bool
	// borrowed says that it has only its pass's family, which tells steering nothing of its configuration.
	borrowed bool
	// aimed says that its kernels are mutants of kept ones.
	aimed bool
	// steers is the tally that sifts its kernels, if any does.
	steers corpus.Tally
	// promising are the families that have given changed code, and telling has each one's operations that go with it.
	promising []option
	telling   map[string][]ir.Op
}

// recipe makes one kernel, the same each time.
type recipe struct {
	corpus.Genes
	grow func(corpus.Genes) *ir.Func
}

func (r recipe) kernel() *ir.Func { return r.grow(r.Genes) }

// parent is a user's function to mutate.
type parent struct {
	f    *ir.Func
	file string
}

// planner hands out batches. What it plans depends on the options and the steering alone.
type planner struct {
	*Options
	matrix *matrix

	mu      sync.Mutex
	number  int      // of the next batch
	planned int      // kernel × configuration
	given   []parent // the user's functions
	applies map[[3]string]bool
}

func newPlanner(o *Options, m *matrix) *planner {
	p := &planner{Options: o, matrix: m, applies: map[[3]string]bool{}}
	for _, file := range o.From {
		for _, d := range file.Module.Definitions {
			if d.Func != nil {
				p.given = append(p.given, parent{d.Func, file.Name})
			}
		}
	}
	return p
}

func batchLimit(t gen.Target) int {
	if t.SPIRV {
		return spirvBatch
	}
	return maxBatch
}

// familyOption is a family's or a feature's name in the steering, which tells the selectors apart.
func (b *batch) familyOption(family string) string { return b.selector + " " + family }

func (p *planner) hasEnough() bool { return p.Kernels > 0 && p.planned >= p.Kernels }

// next plans a batch. The caller holds the lock.
func (p *planner) next(ctx context.Context, t corpus.Tally) (*batch, error) {
	b, steer := &batch{number: p.number}, steeringOf(t)
	index := uint64(p.number*p.Shards + p.Shard - 1)
	families, size := p.choosePasses(b)
	aimed, err := p.aim(ctx, b, index, t)
	if err == nil && !aimed {
		if err = p.configure(ctx, b, rand.New(rand.NewPCG(p.Seed, 2*index)), steer); err == nil {
			p.compose(b, index, families, p.fitting(b, size), steer)
		}
		if err == nil && len(b.passes) == 0 && len(p.From) == 0 { // a pass or a user's test may be for the very code that fails
			b.steers = t
			b.learn(t, families)
		}
	}
	if err != nil {
		return nil, err
	}
	p.number, p.planned = p.number+1, p.planned+len(b.recipes)*len(b.pipelines)
	return b, nil
}

// fitting cuts a batch's size to what its target and the campaign's end allow.
func (p *planner) fitting(b *batch, size int) int {
	if size = min(size, batchLimit(b.target)); p.Kernels > 0 {
		size = min(size, (p.Kernels-p.planned+len(b.pipelines)-1)/len(b.pipelines))
	}
	return size
}

// choosePasses gives a batch its Go passes, and returns the families and the size that suit them.
func (p *planner) choosePasses(b *batch) (families []string, size int) {
	if families, size = p.Families, maxBatch; len(families) == 0 {
		families = gen.Families()
	}
	if p.Baseline != nil { // until aim sets in, each batch that is under way is mostly wasted
		size = min(firstBatch+b.number, sweepBatch)
	} else if !p.matrix.pinned {
		size = min(firstBatch+4*b.number, sweepBatch)
	}
	if b.passes = p.Passes; p.Passes != nil {
		return families, size
	}
	all := passes.All()
	if b.passes = p.ownPasses(); len(b.passes) > 0 {
		b.ownFamily = true
		return families, size
	}
	// Each gets a turn early, so that even a short run says something of all.
	turn := b.number / passEvery
	if b.number < 2*len(all) && b.number%2 == 1 {
		turn = b.number / 2
	} else if b.number%passEvery != passEvery-1 {
		return families, size
	}
	b.passes = all[turn%len(all):][:1]
	if len(p.Families) == 0 {
		families, b.borrowed = []string{b.passes[0].Family}, true
	}
	return families, size / 2
}

// configure draws a configuration. It tries for one where a pass that the batch is for applies,
// and insists on one that fits some function of the user's.
func (p *planner) configure(ctx context.Context, b *batch, rng *rand.Rand, steer steering) (err error) {
	const tries = 200
	fits := func(k parent) bool { return gen.Fits(k.f, b.target) }
	for try := range 2 * tries {
		if b.pipelines, b.options, err = p.matrix.draw(ctx, rng, steer); err != nil {
			return err
		}
		if err := p.setTarget(ctx, b); err != nil {
			return err
		}
		suits := len(b.passes) == 0 || b.ownFamily || try >= tries ||
			slices.ContainsFunc(b.passes, func(pass passes.Pass) bool { return p.mayApply(ctx, &pass, b.pipelines[0]) })
		if suits && (len(p.From) == 0 || slices.ContainsFunc(p.given, fits)) {
			return nil
		}
	}
	return errors.WithHint(errors.New("no function in the --from files can be run on these targets"), "'wavefuzz check FILE' says why for each.")
}

// setTarget keeps a batch to what all its llcs have.
func (p *planner) setTarget(ctx context.Context, b *batch) (err error) {
	var llcs []*llvmbridge.LLC
	for _, s := range b.pipelines {
		llcs = append(llcs, s.LLC)
	}
	if p.Baseline != nil {
		llcs = append(llcs, p.Baseline)
	}
	b.selector = b.pipelines[0].Selector()
	b.target, err = b.pipelines[0].GenTarget(ctx, llcs...)
	return err
}

// mayApply guesses from the llc, the selector and the level, to spare a run of llc for each CPU.
func (p *planner) mayApply(ctx context.Context, pass *passes.Pass, s runner.Pipeline) bool {
	key := [3]string{pass.Name, s.LLC.Path, cellOf(s)}
	if _, known := p.applies[key]; !known {
		_, err := s.WithPass(ctx, pass)
		p.applies[key] = err == nil
	}
	return p.applies[key]
}

// compose writes the recipes of a batch.
func (p *planner) compose(b *batch, index uint64, families []string, size int, steer steering) {
	rng := rand.New(rand.NewPCG(p.Seed, 2*index+1))
	options := make([]option, len(families))
	for i, name := range families {
		options[i] = option{name: name, weight: steer(b.familyOption(name))}
	}
	var fitting []int
	for i, k := range p.given {
		if gen.Fits(k.f, b.target) {
			fitting = append(fitting, i)
		}
	}
	for i := range size {
		genes := corpus.Genes{Origin: weighted(rng, options, unsteered).name, Serial: index*maxBatch + uint64(i)}
		if len(fitting) > 0 {
			k := fitting[rng.IntN(len(fitting))]
			genes.Origin, genes.Given = p.given[k].file, k+1
		}
		b.recipes = append(b.recipes, p.recipe(genes, b.target))
	}
}

func (p *planner) recipe(genes corpus.Genes, target gen.Target) recipe {
	return recipe{genes, func(genes corpus.Genes) (f *ir.Func) {
		if source := gen.FromSeed(p.Seed, genes.Serial); genes.Given > 0 {
			f = gen.Mutate(source, p.given[genes.Given-1].f, target, gen.Anywhere)
		} else {
			f = gen.Kernel(source, genes.Origin, target)
		}
		for _, serial := range genes.Mutations {
			f = gen.Mutate(gen.FromSeed(p.Seed, serial), f, target, ir.Op(serial>>focusShift))
		}
		return f
	}}
}

// Generate gives the kernels that a campaign with one pinned configuration and no Go pass makes
// before steering sets in.
func Generate(families []string, t gen.Target, seed uint64, n int) ([]*ir.Func, error) {
	o := &Options{Families: families, Seed: seed}
	if err := o.complete(); err != nil {
		return nil, err
	}
	if len(families) == 0 {
		families = gen.Families()
	}
	p := newPlanner(o, nil)
	var funcs []*ir.Func
	for index := uint64(0); len(funcs) < n; index++ {
		b := &batch{target: t}
		p.compose(b, index, families, min(batchLimit(t), n-len(funcs)), unsteered)
		for _, r := range b.recipes {
			funcs = append(funcs, r.kernel())
		}
	}
	return funcs, nil
}
