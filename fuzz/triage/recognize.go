package triage

import (
	"cmp"
	"context"
	"slices"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// suspect is a part of a kernel that may be wrong on its own.
type suspect struct {
	// shaped are the bugs whose shape it has, and bug the one that it turns out to be.
	shaped []*Bug
	bug    *Bug
	shapes []*shape
	odds   float64 // that it is wrong
	root   *ir.Value
	cover  cover
	part   reduce.Candidate
	// alone is the part's own failure, if it has one.
	alone  *Case
	result runner.Result
}

// A kernel's parts are tested while they are not far less likely than the first, and up to a number.
// Small shapes match nearly anywhere.
const (
	maxSuspects = 8
	leastOdds   = 0.1
)

// suspects are the matches of known shapes among the values that feed a store, or among all if that is nil.
// The likeliest come first.
func (t *Triager) suspects(c *Case, writer *ir.Value) (found []*suspect) {
	values := feeding(c.Func, writer)
	t.mu.Lock()
	defer t.mu.Unlock()
	bugs := slices.DeleteFunc(slices.Clone(t.bugs), func(b *Bug) bool {
		has, asked := b.has[c.Pipeline.LLC]
		return asked && !has || !b.showsIn(c.Pipeline)
	})
	for _, v := range values {
		here := len(found)
		for _, b := range bugs {
			m := &suspect{shaped: []*Bug{b}, root: v}
			for _, p := range b.shapes {
				if cov := (cover{}); p.match(v, &cov) {
					m.cover.join(cov)
					m.shapes, m.odds = append(m.shapes, p), max(m.odds, p.odds(len(cov.inner)))
				}
			}
			if i := slices.IndexFunc(found[here:], func(other *suspect) bool { return slices.Equal(other.cover.inner, m.cover.inner) }); i >= 0 {
				same := found[here+i]
				same.shaped, same.shapes, same.odds = append(same.shaped, b), append(same.shapes, m.shapes...), max(same.odds, m.odds)
			} else if m.shapes != nil {
				found = append(found, m)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *suspect) int { return cmp.Compare(b.odds, a.odds) })
	return found
}

// search is one round of recognize on one failure.
type search struct {
	*Failure
	seen     *reduce.Observed
	suspects []*suspect
	// rest is the kernel without the culprits.
	culprits []*suspect
	rest     reduce.Candidate
}

// recognize cuts known bugs out of failures of one pipeline, for as long as it finds some. A failure
// is explained once the rest of its kernel is right, so a known bug never hides a new one. All the
// failures share each run of llc, whose start costs more than their parts do.
func (t *Triager) recognize(ctx context.Context, w *Worker, failures []*Failure) error {
	for round := 0; len(failures) > 0 && round < maxRounds; round++ {
		var searches []*search
		for _, f := range failures {
			s := &search{Failure: f}
			if err := t.plan(ctx, w, s); err != nil {
				return err
			}
			searches = append(searches, s)
		}
		if err := t.convict(ctx, w, searches); err != nil {
			return err
		}
		var err error
		if failures, err = t.testRests(ctx, w, slices.DeleteFunc(searches, func(s *search) bool { return s.rest.Func == nil })); err != nil {
			return err
		}
	}
	return nil
}

const maxRounds = 8

// plan settles a failure by its message, or lists the parts to test.
func (t *Triager) plan(ctx context.Context, w *Worker, s *search) error {
	c := s.now
	if message := messageOf(c); message != "" {
		b, err := t.bySignature(ctx, w, message, c)
		if b == nil || err != nil {
			return err
		}
		s.Explained = true
		return t.hit(ctx, w, s.Failure, b, c)
	}
	if hasOddWidths(c) {
		b, err := t.bySignature(ctx, w, oddWidths, c)
		if b != nil {
			s.culprits, s.rest = []*suspect{{bug: b, alone: c}}, withoutOddWidths(c)
		}
		if s.rest.Func != nil || err != nil {
			return err
		}
	}
	s.culprits, s.seen = nil, reduce.Observe(&w.machine, c.reducible(), c.wave())
	writer := s.seen.Writer
	if s.thorough {
		writer = nil
	}
	matches := t.suspects(c, writer)
	signs := 0
	for _, m := range matches {
		signs += len(m.cover.inner)
	}
	if signs == s.signs { // they have been tested
		return nil
	}
	s.signs = signs
	for _, m := range matches {
		if len(s.suspects) < maxSuspects && (s.thorough || m.odds >= leastOdds*matches[0].odds) && m.isolate(s.seen) {
			s.suspects = append(s.suspects, m)
		}
	}
	return nil
}

// bySignature gives the bug that has just this signature, if one does and can be c's cause.
func (t *Triager) bySignature(ctx context.Context, w *Worker, s corpus.Signature, c *Case) (*Bug, error) {
	return t.identify(ctx, w, &Reduced{Case: c, Finding: &corpus.Finding{Signature: s}})
}

// convict compiles each suspect alone, with the values that it had, and cuts out those that then fail.
func (t *Triager) convict(ctx context.Context, w *Worker, searches []*search) error {
	var all []*suspect
	for _, s := range searches {
		all = append(all, s.suspects...)
	}
	if err := w.try(ctx, searches[0].Case, all); err != nil {
		return err
	}
	t.mu.Lock()
	for _, m := range all {
		for _, p := range m.shapes {
			p.record(m.alone != nil)
		}
	}
	t.mu.Unlock()
	for _, s := range searches {
		// A part that fails only because it holds a smaller one that does is no evidence of its own bug.
		slices.SortStableFunc(s.suspects, func(a, b *suspect) int {
			return cmp.Or(len(a.cover.inner)-len(b.cover.inner), a.root.Type.Len-b.root.Type.Len)
		})
		var roots []*ir.Value
		for _, m := range s.suspects {
			if m.alone == nil || slices.ContainsFunc(roots, func(v *ir.Value) bool { return slices.Contains(m.cover.inner, v) }) {
				continue
			}
			m.alone = s.now.with(m.alone.Func, m.alone.Result)
			var err error
			if m.bug, err = t.resembled(ctx, w, m); err != nil {
				return err
			} else if m.bug != nil {
				s.culprits, roots = append(s.culprits, m), append(roots, m.root)
			}
		}
		if len(roots) > 0 {
			s.rest, _ = s.seen.Bypass(roots)
		}
	}
	return nil
}

// testRests counts the culprits as hits, and returns the failures whose rest still fails.
func (t *Triager) testRests(ctx context.Context, w *Worker, searches []*search) (open []*Failure, err error) {
	if len(searches) == 0 {
		return nil, nil
	}
	var rests []reduce.Candidate
	for _, s := range searches {
		rests = append(rests, s.rest)
	}
	// On the generator's launches too, since another bug may need others.
	results, failing, err := w.run(ctx, searches[0].Case, runner.Request{Tests: testsOf(rests, 1)}, func(r oracle.Result) bool { return r.Verdict.IsFinding() })
	if err != nil {
		return nil, err
	}
	for i, s := range searches {
		if !results[i].Verdict.IsJudged() {
			continue // that proves nothing
		}
		for _, m := range s.culprits {
			if m.root == nil && failing[i] {
				continue // it was not tested alone, so only a cure shows that it was there
			}
			if err := t.hit(ctx, w, s.Failure, m.bug, m.alone); err != nil {
				return nil, err
			}
		}
		if s.Explained = !failing[i]; failing[i] {
			s.now, s.signs, open = s.now.with(s.rest.Func, results[i].Result), 0, append(open, s.Failure)
		}
	}
	return open, nil
}
