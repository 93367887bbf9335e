package triage

import (
	"context"
	"slices"
)

// Failure is a case under triage.
type Failure struct {
	*Case
	// Explained says that Causes account for all that fails. Elusive says that it does not fail again.
	Explained, Elusive bool
	Causes             []*Bug
	// Unknown are the reproducers of those causes that were not known before it.
	Unknown []*Reduced

	// now is the case without the causes so far.
	now *Case
	// signs is how much of it had a known shape when that was last tested.
	signs      int
	reductions int
}

// NewFailure starts the triage of a case.
func NewFailure(c *Case) *Failure { return &Failure{Case: c, now: c} }

// maxReductions bounds the causes that are looked for in one kernel, besides those of a known shape.
const maxReductions = 4

// Settled reports whether there is no more to do for the failure.
func (f *Failure) Settled() bool { return f.Explained || f.Elusive }

// Explain settles a failure.
func (t *Triager) Explain(ctx context.Context, w *Worker, f *Failure) (err error) {
	for !f.Settled() && err == nil {
		err = t.investigate(ctx, w, f)
	}
	return err
}

// ExplainByKnown reports whether the bugs that the Triager started with account for a failure.
func (t *Triager) ExplainByKnown(ctx context.Context, w *Worker, f *Failure) (bool, error) {
	err := t.recognize(ctx, w, []*Failure{f})
	if err == nil && messageOf(f.now) == "" { // a reduction keeps the message, and so would not help
		err = t.Explain(ctx, w, f)
	}
	return f.Explained && !slices.ContainsFunc(f.Causes, func(b *Bug) bool { return !b.known }), err
}

// investigate finds one more cause of a failure: by a shape that was learnt meanwhile, or else by reducing it.
func (t *Triager) investigate(ctx context.Context, w *Worker, f *Failure) error {
	if err := t.recognize(ctx, w, []*Failure{f}); f.Settled() || err != nil {
		return err
	}
	c, err := t.reproduce(ctx, w, f)
	if f.Settled() || err != nil {
		return err
	}
	r, err := w.Reduce(ctx, c, t.ReduceFor)
	if f.reductions++; r == nil || err != nil {
		f.Elusive = err == nil
		return err
	}
	b, isNew, err := t.file(ctx, w, r, nil)
	if err != nil {
		return err
	}
	if t.count(f, b); isNew {
		f.Unknown = append(f.Unknown, r)
	}
	// The bug has learnt the shape that it has here, so now it can be cut out. If not, it is all that we can tell.
	before := f.now
	if f.signs = 0; messageOf(c) == "" {
		err = t.recognize(ctx, w, []*Failure{f})
	}
	f.Explained = err == nil && (f.Explained || f.now == before || f.reductions == maxReductions)
	return err
}

// reproduce gives the failure in a module of its own, or in one with the other functions that it needs.
// It settles a failure that does not show again, or shows beside the functions of a bug that does that.
func (t *Triager) reproduce(ctx context.Context, w *Worker, f *Failure) (*Case, error) {
	if fails, err := w.stillFails(ctx, f.now); fails || err != nil {
		return f.now, err
	}
	for _, b := range t.snapshot() {
		c := t.besideReproducer(b, f.Case)
		if c == nil {
			continue
		}
		if fails, err := w.stillFails(ctx, c); err != nil {
			return nil, err
		} else if fails {
			f.Explained = true
			return nil, t.hit(ctx, w, f, b, c)
		}
	}
	c, err := w.withNeighbors(ctx, f.Case)
	f.Elusive = c == nil && err == nil
	return c, err
}

// besideReproducer is c among the functions that a bug needs around it, or nil if it needs none.
func (t *Triager) besideReproducer(b *Bug, c *Case) *Case {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, r := range b.repros {
		if r.Function == "" || !b.has[c.Pipeline.LLC] {
			continue
		}
		if known, _ := Stored(r.Repro, c.Pipeline.LLC); known != nil && known.Pipeline.HasNeighbors() {
			beside := *c
			beside.Pipeline.Before, beside.Pipeline.After = known.Pipeline.Before, known.Pipeline.After
			return &beside
		}
	}
	return nil
}

// hit counts a known bug as a cause of a failure. If the store has no reproducer of it yet, it gets one from c.
func (t *Triager) hit(ctx context.Context, w *Worker, f *Failure, b *Bug, c *Case) (err error) {
	t.mu.Lock()
	stored := b.entry(c.Fixed).id != "" || t.Store == nil
	t.mu.Unlock()
	if stored {
		err = t.sight(b, c, true)
	} else {
		var r *Reduced
		if r, err = w.Reduce(ctx, c, t.ReduceFor); r == nil {
			f.Explained, f.Elusive = false, err == nil
			return err
		}
		f.reductions++
		b, _, err = t.file(ctx, w, r, b) // the reproducer has the last word
	}
	if err == nil {
		t.count(f, b)
	}
	return err
}

// count makes a kernel one hit, however often it has the bug.
func (t *Triager) count(f *Failure, b *Bug) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if slices.Contains(f.Causes, b) {
		return
	}
	if f.Causes = append(f.Causes, b); b.entry(f.Fixed).sighting != nil {
		b.entry(f.Fixed).sighting.Hits++
	}
}
