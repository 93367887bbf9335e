package campaign

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/cockroachdb/errors"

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

// lag is how many batches pass before one's lessons count. It goes by the batch's number, so that
// what is planned does not hang on which job is quicker. It also bounds the batches under way.
func lag(number int) int { return min(max(number/8, 16), 64) }

// batch is the plan for kernels that are compiled together.
type batch struct {
	number  int
	setups  []runner.Setup
	options []string
	target  gen.Target
	recipes []recipe
	passes  []passes.Pass
	// ownFamily limits each pass to the kernels of its family.
	ownFamily bool
	// learnt is how many batches' lessons counted when this one was planned.
	learnt int

	// done is sent to once the batch has run, and these are set.
	done    chan struct{}
	lessons []lesson
}

// recipe makes one kernel: a mutant of the parent if there is one, or else of the family origin.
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

	mu       sync.Mutex
	number   int // of the next batch
	planned  int // kernel × configuration
	underWay []*batch
	given    []parent // the user's functions
	applies  map[[3]string]bool
}

func newPlanner(o *Options, m *matrix) *planner {
	p := &planner{Options: o, matrix: m, applies: map[[3]string]bool{}}
	p.feedback = feedback{yields: map[string]*yield{}}
	for _, file := range o.From {
		for _, d := range file.Module.Definitions {
			if d.Func != nil {
				p.given = append(p.given, parent{d.Func, file.Name})
			}
		}
	}
	return p
}

// absorb learns from the oldest batch under way, waiting for it if need be.
func (p *planner) absorb(ctx context.Context) error {
	oldest := p.underWay[0]
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-oldest.done:
		p.underWay = slices.Delete(p.underWay, 0, 1)
		p.feedback.learn(oldest)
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
	if len(p.underWay) >= lag(p.number) {
		if err := p.absorb(ctx); err != nil {
			return nil, err
		}
	}
	b := &batch{number: p.number, learnt: p.number - len(p.underWay), done: make(chan struct{}, 1)}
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
		var llcs []*llvmbridge.LLC
		for _, s := range b.setups {
			llcs = append(llcs, s.LLC)
		}
		if p.Baseline != nil {
			llcs = append(llcs, p.Baseline)
		}
		if b.target, err = b.setups[0].GenTarget(ctx, llcs...); err != nil {
			return err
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
func (p *planner) mayApply(ctx context.Context, pass *passes.Pass, s runner.Setup) bool {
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
	for i := range size {
		r := recipe{parent: parent{origin: weighted(rng, options, unscaled).name}, index: index*maxBatch + uint64(i)}
		if len(given) > 0 {
			r.parent = given[rng.IntN(len(given))]
		}
		b.recipes = append(b.recipes, r)
	}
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

// parent is a function to mutate.
type parent struct {
	f      *ir.Func
	origin string
}
