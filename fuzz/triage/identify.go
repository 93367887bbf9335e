package triage

import (
	"cmp"
	"context"
	"slices"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// identify gives the bug whose signatures are nearest to a reduced case's, or nil if none is near enough.
func (t *Triager) identify(ctx context.Context, w *Worker, r *Reduced) (*Bug, error) {
	if err := t.signOld(ctx, w, r.Pipeline.LLC); err != nil {
		return nil, err
	}
	s := r.Finding.Signature.Weighed()
	likeness := func(b *Bug) float64 {
		if b.known {
			return b.signatures.Likeness(s)
		}
		return b.signatures.Likeness(s) + justFound
	}
	return t.firstCause(ctx, w, t.near(corpus.SameBug, likeness), r.Case)
}

// justFound is added to the likeness of a bug that is new in this run. It has few reproducers to be like, and
// a wrong guess hides little: the case is kept as a variant, in a folder that the user is about to read.
const justFound = 0.12

// sameSketch is the likeness from which a part that has not been reduced belongs to a bug. A bug that
// the run keeps meeting is likelier, and more so if the part has its shape. A shape alone says
// little, since close relatives share it.
const (
	sameSketch    = 0.6
	familiar      = 0.2
	sameShape     = 0.05
	familiarShape = 0.2
)

// resembled gives the bug whose sketches are so near to a failing part's that a reduction would tell no more, or nil.
func (t *Triager) resembled(ctx context.Context, w *Worker, m *suspect) (*Bug, error) {
	sketch, err := w.sketch(m)
	if err != nil {
		return nil, err
	}
	s := sketch.Weighed()
	likeness := func(b *Bug) float64 {
		met := float64(b.hits) / float64(b.hits+3)
		likeness := b.sketches.Resemblance(s) + familiar*met
		if slices.Contains(m.shaped, b) {
			likeness += sameShape + familiarShape*met
		}
		return likeness
	}
	return t.firstCause(ctx, w, t.near(sameSketch, likeness), m.alone)
}

func (t *Triager) firstCause(ctx context.Context, w *Worker, bugs []*Bug, c *Case) (*Bug, error) {
	for _, b := range bugs {
		if ok, err := t.mayExplain(ctx, w, b, c); ok || err != nil {
			return b, err
		}
	}
	return nil, nil
}

// near lists the bugs that have at least some likeness, the likeliest first.
func (t *Triager) near(least float64, measure func(*Bug) float64) (bugs []*Bug) {
	t.mu.Lock()
	defer t.mu.Unlock()
	likeness := map[*Bug]float64{}
	for _, b := range t.bugs {
		if likeness[b] = measure(b); likeness[b] >= least {
			bugs = append(bugs, b)
		}
	}
	slices.SortStableFunc(bugs, func(a, b *Bug) int { return cmp.Compare(likeness[b], likeness[a]) })
	return bugs
}

// mayExplain reports whether a bug that resembles a case can be its cause. The llc must still have the
// bug. And if an earlier llc has it too, but gets the case right, then the case is a regression.
func (t *Triager) mayExplain(ctx context.Context, w *Worker, b *Bug, c *Case) (bool, error) {
	if has, err := t.stillHas(ctx, w, b, c.Pipeline.LLC); !has {
		return false, err
	}
	earlier := cmp.Or(c.Baseline, t.release(b, c.Pipeline.LLC))
	if earlier == nil {
		return true, nil
	}
	if has, err := t.stillHas(ctx, w, b, earlier); !has || c.Baseline != nil {
		return !has, err
	}
	flags := c.Pipeline.Flags
	if flags.GlobalISel() && !flags.On(llvmbridge.NewRegBank) {
		// The release has to be asked for the pipeline that has since become the default.
		if isDefault, err := c.Pipeline.LLC.NewRegBankIsDefault(ctx); err != nil {
			return false, err
		} else if isDefault {
			flags = flags.With(llvmbridge.NewRegBank)
		}
	}
	result, err := w.under(ctx, c, earlier, flags)
	return !result.Verdict.IsJudged() || result.Verdict.IsFinding(), err
}

// release is the installed llc that a built-in bug was found with, if the one under test came after it.
func (t *Triager) release(b *Bug, tested *llvmbridge.LLC) *llvmbridge.LLC {
	if !b.builtIn || t.Installed == nil {
		return nil
	}
	installed := t.Installed()
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, llc := range installed { // newest first
		if llc.Major <= tested.Major && slices.ContainsFunc(b.repros, func(r *reproducer) bool { return r.BuiltIn && r.Version == llc.Version }) {
			if llc.Is(tested) {
				return nil
			}
			return llc
		}
		if llc.Is(tested) {
			break // a release is not held to those before it: it may well have their bugs in more forms
		}
	}
	return nil
}
