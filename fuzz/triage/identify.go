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
	for _, b := range t.near(r.Finding.Signature) {
		if ok, err := t.mayExplain(ctx, w, b, r.Case); ok || err != nil {
			return b, err
		}
	}
	return nil, nil
}

// near lists the bugs that a signature may belong to, the likeliest first.
func (t *Triager) near(s corpus.Signature) (bugs []*Bug) {
	t.mu.Lock()
	defer t.mu.Unlock()
	likeness := map[*Bug]float64{}
	for _, b := range t.bugs {
		var signatures []corpus.Signature
		for _, r := range b.repros {
			signatures = append(signatures, r.Signature)
		}
		if likeness[b] = s.Likeness(signatures...); likeness[b] >= corpus.SameBug {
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
	result, err := w.under(ctx, c, earlier, c.Pipeline.Flags)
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
