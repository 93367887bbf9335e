package triage

import (
	"context"
	"slices"
	"time"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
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
	signs             int
	parts, reductions int
	// thorough says that shapes are looked for beside the wrong value too.
	thorough bool
	// mayLeaveOpt says that it has not been tried with llc alone.
	mayLeaveOpt bool
}

// NewFailure starts the triage of a case.
func NewFailure(c *Case) *Failure {
	return &Failure{Case: c, now: c, mayLeaveOpt: c.Pipeline.Flags.HasOpt()}
}

// leaveOpt makes a failure one of llc alone if it can, so that llc's known bugs show in it.
func (w *Worker) leaveOpt(ctx context.Context, f *Failure) (err error) {
	if f.mayLeaveOpt {
		f.Case, err = w.pastOpt(ctx, f.Case)
		f.now, f.mayLeaveOpt = f.Case, false
	}
	return err
}

// maxReductions bounds the causes that are looked for in one kernel, besides those of a known shape.
const maxReductions = 4

// Settled reports whether there is no more to do for the failure.
func (f *Failure) Settled() bool { return f.Explained || f.Elusive }

// Explain settles a failure.
func (t *Triager) Explain(ctx context.Context, w *Worker, f *Failure) (err error) {
	for err = w.leaveOpt(ctx, f); !f.Settled() && err == nil; {
		err = t.investigate(ctx, w, f)
	}
	return err
}

// ExplainByKnown reports whether the bugs that the Triager started with account for a failure.
func (t *Triager) ExplainByKnown(ctx context.Context, w *Worker, f *Failure) (bool, error) {
	err := w.leaveOpt(ctx, f)
	if err == nil {
		err = t.recognize(ctx, w, []*Failure{f})
	}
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
	if done, err := t.byPart(ctx, w, f); done || err != nil {
		return err
	}
	if before := f.now; !f.thorough { // or the reducer could slip to a known bug among the other values
		f.thorough = true
		if err := t.recognize(ctx, w, []*Failure{f}); f.Settled() || f.now != before || err != nil {
			return err
		}
	}
	c, err := t.reproduce(ctx, w, f)
	if f.Settled() || err != nil {
		return err
	}
	if b, err := t.byReduction(ctx, w, f, c); b == nil {
		f.Elusive = err == nil
		return err
	}
	// The bug has learnt the shape that it has here, so now it can be cut out. If not, it is all that we can tell.
	before := f.now
	if f.signs = 0; messageOf(c) == "" {
		err = t.recognize(ctx, w, []*Failure{f})
	}
	f.Explained = err == nil && (f.Explained || f.now == before || f.reductions >= maxReductions)
	return err
}

// byPart finds a cause in a few operations that fail on their own, and cuts them out.
func (t *Triager) byPart(ctx context.Context, w *Worker, f *Failure) (done bool, err error) {
	if messageOf(f.now) != "" || f.parts == maxRounds {
		return false, nil
	}
	f.parts++
	s := &search{Failure: f, seen: reduce.Observe(&w.machine, f.now.reducible(), f.now.wave())}
	m, err := w.localize(ctx, f.now, s.seen)
	if m == nil {
		return false, err
	}
	if m.bug, err = t.resembled(ctx, w, m); err != nil {
		return false, err
	}
	if m.bug == nil {
		if m.bug, err = t.byReduction(ctx, w, f, m.alone); m.bug == nil {
			return false, err
		}
	}
	t.learn(m.bug, m.part.Func)
	if s.rest, _ = s.seen.Bypass([]*ir.Value{m.root}); s.rest.Func == nil {
		return false, nil
	}
	before := f.now
	s.culprits = []*suspect{m}
	_, err = t.testRests(ctx, w, []*search{s})
	return f.Settled() || f.now != before, err
}

// byReduction reduces c, which has a cause of f, for as long as it takes to tell which bug that is.
// It gives nil if c does not fail again.
func (t *Triager) byReduction(ctx context.Context, w *Worker, f *Failure, c *Case) (*Bug, error) {
	start := time.Now()
	f.reductions++
	c, err := w.carve(ctx, c, t.ReduceFor)
	if err != nil {
		return nil, err
	}
	if b, err := t.byCarved(ctx, w, f, c); b != nil || err != nil {
		return b, err
	}
	r, err := w.finish(ctx, c, start)
	if r == nil {
		return nil, err
	}
	b, isNew, err := t.file(ctx, w, r, nil)
	if err != nil {
		return nil, err
	}
	if t.count(f, b); isNew {
		f.Unknown = append(f.Unknown, r)
	}
	return b, nil
}

// byCarved counts a hit on a stored bug that a carved case resembles, which then learns its shape.
func (t *Triager) byCarved(ctx context.Context, w *Worker, f *Failure, c *Case) (*Bug, error) {
	m := &suspect{part: c.candidate()}
	if messageOf(c) != "" || hasOddWidths(c) {
		return nil, nil
	}
	if err := w.try(ctx, c, []*suspect{m}); m.alone == nil {
		return nil, err
	}
	b, err := t.resembled(ctx, w, m)
	if b == nil || !t.isStored(b, c) && !t.isBrief(b, c) {
		return nil, err
	}
	t.learn(b, c.Func)
	return b, t.hit(ctx, w, f, b, c)
}

func (t *Triager) isStored(b *Bug, c *Case) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return b.entry(c.Fixed).id != "" || t.Store == nil
}

func (t *Triager) learn(b *Bug, f *ir.Func) {
	t.mu.Lock()
	defer t.mu.Unlock()
	b.learn(f)
}

// reproduce gives the failure in a module of its own, or in one with the other functions that it needs.
// It settles a failure that does not show again, or shows beside the functions of a bug that does that.
func (t *Triager) reproduce(ctx context.Context, w *Worker, f *Failure) (*Case, error) {
	if fails, err := w.stillFails(ctx, f.now); fails || err != nil {
		return f.now, err
	}
	if f.now.Result.Verdict == oracle.Crash { // the message may have been an earlier function's, which llc got past
		alone, err := w.under(ctx, f.now, f.Pipeline.LLC, f.Pipeline.Flags)
		if own := f.now.with(f.now.Func, alone.Result); alone.Verdict == oracle.Crash && !own.hangs() || err != nil {
			return own, err
		}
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
	if t.isStored(b, c) {
		err = t.sight(b, c, true)
	} else {
		var r *Reduced
		if t.isBrief(b, c) {
			r, err = t.ownReproducer(ctx, w, b, c)
		}
		if r == nil && err == nil {
			f.reductions++
			r, err = w.Reduce(ctx, c, t.ReduceFor)
		}
		if r == nil {
			f.Explained, f.Elusive = false, err == nil
			return err
		}
		b, _, err = t.file(ctx, w, r, b) // the reproducer has the last word
	}
	if err == nil {
		t.count(f, b)
	}
	return err
}

// ownReproducer is one of a built-in bug's that fails as c does, documented for c's llc, or nil.
func (t *Triager) ownReproducer(ctx context.Context, w *Worker, b *Bug, c *Case) (*Reduced, error) {
	t.mu.Lock()
	repros := b.repros
	t.mu.Unlock()
	for _, known := range repros {
		if !known.BuiltIn || known.Verdict != string(c.Result.Verdict) {
			continue
		}
		own, err := w.Replay(ctx, known.Repro, c.Pipeline.LLC)
		if err != nil {
			return nil, err
		} else if own == nil {
			continue
		}
		own.Origin, own.Pipeline = c.Origin, own.hurried(own.Pipeline)
		r, err := w.document(ctx, own)
		if r == nil {
			return nil, err
		}
		r.carved, r.Finding.Signature, r.Finding.Title = own.Func, known.Signature, known.Title
		return r, nil
	}
	return nil, nil
}

// count makes a kernel one hit, however often it has the bug.
func (t *Triager) count(f *Failure, b *Bug) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if slices.Contains(f.Causes, b) {
		return
	}
	if f.Causes, b.hits = append(f.Causes, b), b.hits+1; b.entry(f.Fixed).sighting != nil {
		b.entry(f.Fixed).sighting.Hits++
	}
}
