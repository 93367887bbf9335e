package fuzz

import (
	"slices"
	"strings"
	"sync"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// Limits on the kernels that are kept for mutation.
const (
	keptPerBatch = 2
	maxKept      = 2048
	maxKeptSize  = 150 // instructions
)

// feature is an opcode, a modifier or a def-use pair in what one selector emitted.
type feature struct{ selector, name string }

// lesson is what one kernel taught.
type lesson struct {
	parent  // the kernel itself
	unseen  []feature
	failed  bool
	refused bool
}

// parent is a kernel to mutate.
type parent struct {
	f      *ir.Func
	origin string
}

// yield is how an option has done lately, in kernels. Old ones fade.
type yield struct{ kernels, novel, wasted float64 }

func (y *yield) add(l *lesson, novel bool) {
	const fade = 1 - 1.0/2000
	y.kernels, y.novel, y.wasted = y.kernels*fade+1, y.novel*fade, y.wasted*fade
	if novel {
		y.novel++
	}
	if l.failed {
		y.wasted++
	} else if l.refused {
		y.wasted += 0.1
	}
}

// feedback steers towards options whose kernels make llc emit new things, and away from those that
// keep failing: by the time that shows, their bugs are known. It learns only from llc's output and
// the verdicts, never from triage or the clock, so that a run replays from its seed.
type feedback struct {
	explore bool
	yields  map[string]*yield
	overall yield

	mu sync.Mutex // of first, which workers write
	// first is the earliest batch known to have a feature. Batches end in any order, but by the time
	// that one is learnt from, all before it have ended.
	first map[feature]int
}

// scale is the factor on an option's weight.
func (f *feedback) scale(name string) float64 {
	y := f.yields[name]
	if y == nil {
		return 1
	}
	const prior = 200 // kernels of average luck, so that one batch decides nothing
	factor := max(1/(1+8*y.wasted/(y.kernels+prior)), 0.2)
	if usual := (f.overall.novel + 1) / (f.overall.kernels + 1); f.explore {
		factor *= min(max((y.novel+prior*usual)/(y.kernels+prior)/usual, 0.6), 1.6)
	}
	return factor
}

// claim takes for a batch those features of a program that no kernel before has shown, as far as we know yet.
func (f *feedback) claim(batch int, selector string, p oracle.Program) (unseen []feature) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for name := range p.Features {
		if first, seen := f.first[feature{selector, name}]; !seen || batch < first {
			next := feature{selector, strings.Clone(name)} // or it would hold on to all of llc's output
			f.first[next], unseen = batch, append(unseen, next)
		}
	}
	return unseen
}

// learn takes in a batch that has run, and returns its kernels that are worth keeping.
func (f *feedback) learn(b *batch, lessons []lesson) (keep []parent) {
	f.mu.Lock()
	defer f.mu.Unlock()
	news := map[*ir.Func]int{}
	for i := range lessons {
		l, own := &lessons[i], 0
		for _, next := range l.unseen {
			if f.first[next] == b.number {
				own++
			}
		}
		f.overall.add(l, own > 0)
		for _, name := range append(slices.Clip(b.options), backendOf(b.target)+l.origin) {
			if f.yields[name] == nil {
				f.yields[name] = &yield{}
			}
			f.yields[name].add(l, own > 0)
		}
		// The children of a failing kernel would mostly fail for the same reason.
		if f.explore && own > 0 && !l.failed && l.f.Len() <= maxKeptSize {
			keep, news[l.f] = append(keep, l.parent), own
		}
	}
	slices.SortStableFunc(keep, func(a, b parent) int { return news[b.f]*a.f.Len() - news[a.f]*b.f.Len() })
	return keep[:min(len(keep), keptPerBatch)]
}

func (f *feedback) features() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.first)
}
