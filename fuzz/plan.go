package fuzz

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/trial"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/passes"
)

const (
	// A batch of one configuration is as large as pays. A sweep takes smaller ones to see more
	// configurations, and starts smaller still.
	maxBatch   = 256
	sweepBatch = 128
	firstBatch = 24
	spirvBatch = 64 // spirv-val's time grows with the square of a module's size
	// lag is how many batches pass before one's lessons count. It is fixed, so that what is planned
	// does not hang on which job is quicker. It also bounds the batches under way.
	lag = 64
	// Unless the user asks for more, one batch in passEvery goes to a Go pass: it triples llc's time.
	passEvery   = 12
	mutantShare = 0.25
	mutantName  = "mutant"
)

// batch is the plan for kernels that are compiled together.
type batch struct {
	number  int
	setups  []trial.Setup
	options []string
	target  gen.Target
	recipes []recipe
	passes  []passes.Pass
	// ownFamily limits each pass to the kernels of its family.
	ownFamily bool
	// done gives the lessons, once it has run.
	done chan []lesson
}

// recipe makes one kernel: of the family origin, or by mutation if there is a parent.
type recipe struct {
	parent
	index uint64
}

func (r recipe) kernel(seed uint64, t gen.Target) *ir.Func {
	src := gen.FromSeed(seed, r.index)
	if r.f != nil {
		return gen.Mutate(src, r.f, t)
	}
	return gen.Kernel(src, r.origin, t)
}

// planner hands out batches. What it plans depends on the options and the kept kernels alone.
type planner struct {
	*Options
	matrix   *matrix
	feedback feedback
	store    *corpus.Store // or nil

	mu       sync.Mutex
	number   int // of the next batch
	planned  int // kernel × configuration
	underWay []*batch
	given    []parent // the user's functions
	parents  []parent
	kept     []corpus.Kept // in the store, oldest first
	applies  map[[3]string]bool
}

func newPlanner(o *Options, m *matrix) *planner {
	p := &planner{Options: o, matrix: m, applies: map[[3]string]bool{}}
	p.feedback = feedback{explore: !o.NoFeedback, yields: map[string]*yield{}, first: map[feature]int{}}
	for _, file := range o.From {
		for _, d := range file.Module.Definitions {
			if d.Func != nil {
				p.given = append(p.given, parent{d.Func, file.Name})
			}
		}
	}
	return p
}

// recall takes up the kernels that earlier runs kept. To replay a seed, it leaves out those that
// the seed itself brought, and all after them.
func (p *planner) recall(store *corpus.Store, resumed bool) (err error) {
	p.store = store
	if p.kept, err = store.Kept(); err != nil {
		return err
	}
	own := slices.IndexFunc(p.kept, func(k corpus.Kept) bool { return k.Seed == p.Seed })
	earlier := p.kept
	switch {
	case own >= 0 && !resumed:
		earlier, p.store = p.kept[:own], nil // and what it keeps is there already
	case len(p.kept) > maxKept:
		for _, k := range p.kept[:len(p.kept)-maxKept] {
			err = errors.CombineErrors(err, store.Forget(k))
		}
		p.kept = p.kept[len(p.kept)-maxKept:]
		earlier = p.kept
	}
	if p.feedback.explore && len(p.Families) == 0 && len(p.From) == 0 {
		for _, k := range earlier[max(0, len(earlier)-maxKept):] {
			p.parents = append(p.parents, parent{k.Func, mutantName})
		}
	}
	p.kept = p.kept[max(0, len(p.kept)-1):] // only its serial number is needed
	return err
}

func (p *planner) keep(k parent) error {
	if p.parents = append(p.parents, k); len(p.parents) > maxKept {
		p.parents = slices.Delete(p.parents, 0, 1)
	}
	serial := 0
	if len(p.kept) > 0 {
		serial = p.kept[len(p.kept)-1].Serial + 1
	}
	if p.store == nil || len(p.From) > 0 || len(p.kept) > maxKept {
		return nil
	}
	p.kept = append(p.kept, corpus.Kept{Serial: serial, Seed: p.Seed})
	return p.store.Keep(corpus.Kept{Serial: serial, Seed: p.Seed, Func: k.f})
}

// absorb learns from the oldest batch under way, waiting for it if need be.
func (p *planner) absorb(ctx context.Context) error {
	oldest := p.underWay[0]
	select {
	case <-ctx.Done():
		return ctx.Err()
	case lessons := <-oldest.done:
		p.underWay = slices.Delete(p.underWay, 0, 1)
		for _, k := range p.feedback.learn(oldest, lessons) {
			if err := p.keep(k); err != nil {
				return err
			}
		}
		return nil
	}
}

func batchLimit(t gen.Target) int {
	if t.SPIRV {
		return spirvBatch
	}
	return maxBatch
}

func backendOf(t gen.Target) string {
	if t.SPIRV {
		return "spirv "
	}
	return "amdgcn "
}

// next plans a batch, or returns nil when there are enough.
func (p *planner) next(ctx context.Context) (*batch, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.Kernels > 0 && p.planned >= p.Kernels {
		return nil, nil
	}
	if len(p.underWay) >= lag {
		if err := p.absorb(ctx); err != nil {
			return nil, err
		}
	}
	b := &batch{number: p.number, done: make(chan []lesson, 1)}
	index := uint64(p.number*p.Shards + p.Shard - 1)
	families, size := p.choosePasses(b)
	if err := p.configure(ctx, b, rand.New(rand.NewPCG(p.Seed, 2*index))); err != nil {
		return nil, err
	}
	if size = min(size, batchLimit(b.target)); p.Kernels > 0 {
		size = min(size, (p.Kernels-p.planned+len(b.setups)-1)/len(b.setups))
	}
	p.compose(b, index, families, size)
	p.number, p.planned, p.underWay = p.number+1, p.planned+size*len(b.setups), append(p.underWay, b)
	return b, nil
}

// choosePasses gives a batch its Go passes, and returns the families and the size that suit them.
func (p *planner) choosePasses(b *batch) (families []string, size int) {
	if families, size = p.Families, maxBatch; len(families) == 0 {
		families = gen.Families()
	}
	if !p.matrix.pinned {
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
		families = []string{b.passes[0].Family}
	}
	return families, size / 2
}

// configure draws a configuration. It tries for one where a pass that the batch is for applies,
// and insists on one that fits some function of the user's.
func (p *planner) configure(ctx context.Context, b *batch, rng *rand.Rand) (err error) {
	const tries = 200
	fits := func(k parent) bool { return gen.Fits(k.f, b.target) }
	for try := range 2 * tries {
		if b.setups, b.options, err = p.matrix.draw(ctx, rng, p.feedback.scale); err != nil {
			return err
		}
		b.target = b.setups[0].GenTarget()
		for _, s := range b.setups {
			b.target.LLVM = min(b.target.LLVM, s.LLC.Major)
		}
		if p.Baseline != nil {
			b.target.LLVM = min(b.target.LLVM, p.Baseline.Major)
		}
		suits := len(b.passes) == 0 || b.ownFamily || try >= tries ||
			slices.ContainsFunc(b.passes, func(pass passes.Pass) bool { return p.mayApply(ctx, &pass, b.setups[0]) })
		if suits && (len(p.From) == 0 || slices.ContainsFunc(p.given, fits)) {
			return nil
		}
	}
	return errors.WithHint(errors.New("no function in the --from files can be run on these targets"), "'wavefuzz check FILE' says why for each.")
}

// mayApply guesses from the llc, the selector and the level, to spare a run of llc for each CPU.
func (p *planner) mayApply(ctx context.Context, pass *passes.Pass, s trial.Setup) bool {
	key := [3]string{pass.Name, s.LLC.Path, cellOf(s)}
	if _, known := p.applies[key]; !known {
		_, err := s.WithPass(ctx, pass)
		p.applies[key] = err == nil
	}
	return p.applies[key]
}

// compose writes the recipes of a batch.
func (p *planner) compose(b *batch, index uint64, families []string, size int) {
	rng := rand.New(rand.NewPCG(p.Seed, 2*index+1))
	options := make([]option, len(families))
	for i, name := range families {
		options[i] = option{name: name, weight: p.feedback.scale(backendOf(b.target) + name)}
	}
	given := slices.DeleteFunc(slices.Clone(p.given), func(k parent) bool { return !gen.Fits(k.f, b.target) })
	share := mutantShare
	if len(given) > 0 {
		share = 0.5
	}
	for i := range size {
		r := recipe{parent{origin: weighted(rng, options, unscaled).name}, index*maxBatch + uint64(i)}
		if len(given) > 0 {
			r.parent = given[rng.IntN(len(given))]
		}
		if len(p.parents) > 0 && len(b.passes) == 0 && rng.Float64() < share {
			if k := p.parents[rng.IntN(len(p.parents))]; gen.Fits(k.f, b.target) {
				r.parent = k
			}
		}
		b.recipes = append(b.recipes, r)
	}
}

// finish learns from the batches that have run but were not needed for planning.
func (p *planner) finish() error {
	for len(p.underWay) > 0 && len(p.underWay[0].done) > 0 {
		if err := p.absorb(context.Background()); err != nil {
			return err
		}
	}
	return nil
}

// Generate gives the kernels that a campaign with one pinned configuration and no Go pass makes
// before feedback sets in.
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
		p.compose(b, index, families, min(batchLimit(t), n-len(funcs)))
		for _, r := range b.recipes {
			funcs = append(funcs, r.kernel(seed, t))
		}
	}
	return funcs, nil
}
