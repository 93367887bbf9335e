package triage

import (
	"cmp"
	"context"
	"slices"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// culprit is a part of a kernel that has a known bug's shape, and fails on its own.
type culprit struct {
	bug   *bug
	root  *ir.Value
	cover cover
	alone *Case
	odd   bool // see oddSuspect
}

// maxSuspects bounds the matches that are tested in one kernel.
const maxSuspects = 12

// suspects are the matches of known shapes among some values. The caller holds the lock.
func (d *Desk) suspects(c *Case, values []*ir.Value) (found []culprit) {
	bugs := slices.DeleteFunc(slices.Clone(d.bugs), func(b *bug) bool {
		has, asked := b.has[c.Setup.LLC]
		return !b.mayExplain(c) || asked && !has
	})
	for _, v := range values {
		if s, ok := d.oddSuspect(c, v); ok {
			found = append(found, s)
			continue
		}
		for _, b := range bugs {
			var best cover
			for _, p := range b.patterns {
				if cov := (cover{}); p.match(v, &cov) && len(cov.inner) > len(best.inner) {
					best = cov
				}
			}
			if best.inner != nil {
				found = append(found, culprit{bug: b, root: v, cover: best})
			}
		}
	}
	return found
}

// recognize finds known bugs in a wrong value, or behind a fault. rest is the case without them, if that still fails.
func (d *Desk) recognize(ctx context.Context, bench *Bench, c *Case) (culprits []culprit, rest *Case, err error) {
	if plainTitle(c) != "" || c.missesWait() {
		return nil, nil, nil
	}
	seen := reduce.Observe(&bench.machine, c.reducible(), c.wave())
	// The other values count too, or the reducer could slip to a known bug among them.
	near := feeding(c.Func, seen.Writer)
	far := slices.DeleteFunc(feeding(c.Func, nil), func(v *ir.Value) bool { return slices.Contains(near, v) })
	d.mu.Lock()
	matches := d.suspects(c, append(near, far...))
	d.mu.Unlock()
	var suspects []culprit
	var parts []reduce.Candidate
	for _, s := range matches {
		if len(suspects) >= maxSuspects && !s.odd {
			continue
		}
		has, err := d.stillHas(ctx, bench, s.bug, c.Setup.LLC)
		if err != nil {
			return nil, nil, err
		}
		if part, ok := seen.Isolate(s.root, s.cover.inputs()); ok && (has || s.odd) {
			suspects, parts = append(suspects, s), append(parts, part)
		}
	}
	// Behind a fault, a part alone gives a wrong value, or still faults if it steers a branch.
	alone := c
	answers, err := bench.test(ctx, alone, parts)
	if err == nil && c.Result.Verdict == oracle.Fault && !slices.ContainsFunc(answers, func(a reduce.Answer) bool { return a.Fails }) {
		alone = new(*c)
		alone.Result = oracle.Result{Verdict: oracle.WrongValue}
		answers, err = bench.test(ctx, alone, parts)
	}
	if err != nil {
		return nil, nil, err
	}
	// A part that fails only because it holds a smaller one that does is no evidence of its own bug.
	order := make([]int, len(suspects))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(len(suspects[a].cover.inner)-len(suspects[b].cover.inner), suspects[a].root.Type.Len-suspects[b].root.Type.Len)
	})
	var roots []*ir.Value
	for _, i := range order {
		s := suspects[i]
		if answers[i].Fails && !slices.ContainsFunc(roots, func(v *ir.Value) bool { return slices.Contains(s.cover.inner, v) }) {
			s.alone = alone.with(reduce.Case{Func: parts[i].Func, Launch: answers[i].Launch, Place: answers[i].Place})
			culprits, roots = append(culprits, s), append(roots, s.root)
		}
	}
	without, ok := seen.Bypass(roots)
	if !ok {
		return nil, nil, nil
	}
	if !slices.ContainsFunc(culprits, func(s culprit) bool { return s.odd }) { // whose inputs must stay clean
		without.Launches = append(without.Launches, inputs.Launches(without.Func, c.wave(), 0)...) // another bug may need others
	}
	if answers, err = bench.test(ctx, c, []reduce.Candidate{without}); err != nil || !answers[0].Fails {
		return culprits, nil, err
	}
	return culprits, c.with(reduce.Case{Func: without.Func, Launch: answers[0].Launch, Place: answers[0].Place}), nil
}
