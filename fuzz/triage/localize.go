package triage

import (
	"cmp"
	"context"
	"slices"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/ir"
)

// Most bugs need a few operations that feed each other. To try those behind each value takes a tenth
// of the time of a reduction, which is left for bugs that need more.
const (
	maxCone     = 14 // operations
	conesPerRun = 16
	maxCones    = 4 * conesPerRun
)

// coneOf is a value with the operations nearest to it, up to about maxCone of them. Those for which cut holds are left out.
func coneOf(root *ir.Value, cut func(*ir.Value) bool) *suspect {
	c := cover{inner: []*ir.Value{root}}
	for i := 0; i < len(c.inner); i++ {
		for _, a := range c.inner[i].Args {
			switch {
			case slices.Contains(c.inner, a):
			case reduce.IsCore(a) && (len(c.inner) < maxCone && a.Op != ir.Phi && !cut(a) || !a.Type.IsNumeric()):
				c.inner = append(c.inner, a)
			default:
				c.leaves = append(c.leaves, a)
			}
		}
	}
	return &suspect{root: root, cover: c}
}

// isComputedLoad reports whether v is a load that does more than fetch an input from the work-item's row.
func isComputedLoad(v *ir.Value) bool {
	if v.Op != ir.Load {
		return false
	}
	ptr := v.Args[0]
	for ptr.Op == ir.GEP && (ptr.Args[1].IsLiteral() || ptr.Args[1].IsItemID()) {
		ptr = ptr.Args[0]
	}
	return ptr.Op != ir.Arg
}

// localize gives the earliest and smallest cone in a failed kernel that is wrong on its own, or nil.
func (w *Worker) localize(ctx context.Context, c *Case, seen *reduce.Observed) (*suspect, error) {
	var cones []*suspect
	for _, v := range feeding(c.Func, seen.Writer) {
		if (reduce.IsCore(v) || isComputedLoad(v)) && len(cones) < maxCones {
			cones = append(cones, coneOf(v, func(*ir.Value) bool { return false }))
		}
	}
	for some := range slices.Chunk(cones, conesPerRun) {
		found, err := w.firstWrong(ctx, c, seen, some)
		if found == nil && err == nil {
			continue
		} else if err != nil {
			return nil, err
		}
		return w.prune(ctx, c, seen, found)
	}
	return nil, nil
}

// prune cuts from a wrong cone the branches that it can do without, so that its shape fits the most kernels.
func (w *Worker) prune(ctx context.Context, c *Case, seen *reduce.Observed, whole *suspect) (*suspect, error) {
	inner := whole.cover.inner
	without := func(cuts ...*ir.Value) *suspect {
		return coneOf(whole.root, func(v *ir.Value) bool { return slices.Contains(cuts, v) || !slices.Contains(inner, v) })
	}
	branches := slices.DeleteFunc(slices.Clone(inner[1:]), func(v *ir.Value) bool { return !v.Type.IsNumeric() })
	var trials []*suspect
	for _, v := range branches {
		trials = append(trials, without(v))
	}
	if _, err := w.firstWrong(ctx, c, seen, trials); err != nil {
		return nil, err
	}
	var needless []*ir.Value
	best := whole
	for i, m := range trials {
		if m.alone != nil {
			if needless = append(needless, branches[i]); len(m.cover.inner) < len(best.cover.inner) {
				best = m
			}
		}
	}
	least := without(needless...)
	if len(least.cover.inner) == len(best.cover.inner) {
		return best, nil
	}
	least, err := w.firstWrong(ctx, c, seen, []*suspect{least})
	return cmp.Or(least, best), err
}

func (w *Worker) firstWrong(ctx context.Context, c *Case, seen *reduce.Observed, suspects []*suspect) (*suspect, error) {
	suspects = slices.DeleteFunc(slices.Clone(suspects), func(m *suspect) bool { return !m.isolate(seen) })
	if err := w.try(ctx, c, suspects); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(suspects, func(m *suspect) bool { return m.alone != nil }); i >= 0 {
		return suspects[i], nil
	}
	return nil, nil
}

// isolate takes a suspect out of its kernel, with the values that it had.
func (m *suspect) isolate(seen *reduce.Observed) (ok bool) {
	m.part, ok = seen.Isolate(m.root, m.cover.inputs(), m.siblings(seen.Func)...)
	return ok
}

// siblings are the earlier values that have the very operands of one in a suspect. A backend makes one
// instruction of such a pair, as of a difference and its borrow.
func (m *suspect) siblings(f *ir.Func) (found []*ir.Value) {
	for v := range f.Values {
		shares := func(inner *ir.Value) bool { return len(v.Args) == 2 && slices.EqualFunc(v.Args, inner.Args, ir.Same) }
		if v == m.root {
			break
		} else if v.Type.IsNumeric() && v.Op != ir.Phi && !slices.Contains(m.cover.inner, v) && !slices.Contains(m.cover.leaves, v) && slices.ContainsFunc(m.cover.inner, shares) {
			found = append(found, v)
		}
	}
	return found
}

// try compiles suspects in c's pipeline, and notes the failure of each that has one.
func (w *Worker) try(ctx context.Context, c *Case, suspects []*suspect) error {
	var parts []reduce.Candidate
	for _, m := range suspects {
		parts = append(parts, m.part)
	}
	results, failing, err := w.run(ctx, c, runner.Request{Tests: testsOf(parts, 0)}, isWrongCode)
	for i, fails := range failing {
		if m := suspects[i]; fails {
			m.alone, m.result = c.with(m.part.Func, results[i].Result), results[i]
		}
	}
	return err
}
