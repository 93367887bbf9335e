package triage

import (
	"context"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/passes"
)

// bug is one cause. The Desk's lock guards it.
type bug struct {
	bugKey
	upstream string
	// repros come from before this run. They say whether an llc still has the bug.
	repros   []known
	patterns []*pattern
	forms    []form // of its stored reproducers
	// has caches that answer. A bug that this run met is true for that llc.
	has map[*llvmbridge.LLC]bool
	// saved says that the store has a folder for it, with so many variants.
	saved    bool
	variants int
	sighting *corpus.Sighting // nil until this run meets it
	// alias is the bug that a crash with this title turned out to be, under simpler flags.
	alias *bug
}

type bugKey struct {
	title string
	fixed bool
}

type known struct {
	*corpus.Repro
	f *ir.Func
}

// Limits on what is remembered of one bug.
const (
	maxPatterns = 48
	maxVariants = 8
)

// learn adds the shape of a function that has the bug, and reports whether that was news.
func (b *bug) learn(f *ir.Func) bool {
	p := patternOf(f)
	if p == nil || len(b.patterns) >= maxPatterns || slices.ContainsFunc(b.patterns, func(q *pattern) bool { return q.String() == p.String() }) {
		return false
	}
	b.patterns = append(b.patterns, p)
	return true
}

// mayExplain reports whether the bug lies in the parts of llc that a case ran through.
func (b *bug) mayExplain(c *Case) bool {
	tags := scope(c.Setup)
	// A title that blames a pass holds for both selectors.
	shared := tags == globalISelTag && strings.HasPrefix(b.title, amdgpuTag) && strings.Contains(b.title, miscompiles)
	return b.fixed == c.Fixed && (strings.HasPrefix(b.title, tags) || shared)
}

func (b *bug) hits() int {
	if b.sighting == nil {
		return 0
	}
	return b.sighting.Hits
}

// lookup finds or makes the bug with a title. The caller holds the lock.
func (d *Desk) lookup(key bugKey) *bug {
	i := slices.IndexFunc(d.bugs, func(b *bug) bool { return b.bugKey == key })
	if i < 0 {
		i, d.bugs = len(d.bugs), append(d.bugs, &bug{bugKey: key, has: map[*llvmbridge.LLC]bool{}})
	}
	return d.bugs[i]
}

func (d *Desk) know(repros []*corpus.Repro, saved, fixed bool) {
	for _, r := range repros {
		f, err := ir.ParseFunc(r.IR)
		if err != nil {
			continue // then it cannot be replayed, and so it does not count
		}
		b := d.lookup(bugKey{r.Title, fixed})
		b.repros, b.saved = append(b.repros, known{r, f}), b.saved || saved
		b.forms = append(b.forms, formOf(f))
		if b.learn(f); saved {
			b.variants++
		}
		if r.Upstream != "" {
			b.upstream = r.Upstream
		}
	}
}

// stillHas replays a bug's reproducers, once for each llc. A bug that none of them shows does not
// count as known, so that its return is news.
func (d *Desk) stillHas(ctx context.Context, bench *Bench, b *bug, llc *llvmbridge.LLC) (bool, error) {
	d.mu.Lock()
	has, asked := b.has[llc]
	d.mu.Unlock()
	if asked {
		return has, nil
	}
	for _, r := range b.repros {
		var err error
		if has, err = bench.replays(ctx, r, llc); err != nil {
			return false, err
		} else if has {
			break
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	b.has[llc] = b.has[llc] || has
	return b.has[llc], nil
}

func (b *Bench) replays(ctx context.Context, r known, llc *llvmbridge.LLC) (bool, error) {
	c := &Case{Setup: runner.Plain(llc, r.Flags), Func: r.f}
	if c.Result.Launch = r.Launch; strings.HasSuffix(r.Title, llvmbridge.OutOfTime) {
		c.Result.Reason = llvmbridge.OutOfTime
	}
	if pass, ok := passes.Named(r.Pass); ok {
		c.Setup.Pass = &pass
	}
	if has, err := c.Setup.HasTarget(ctx); !has || r.Pass != "" && c.Setup.Pass == nil {
		return false, err
	}
	next, _, err := b.under(ctx, c, llc, r.Flags)
	if next == nil || err != nil {
		return false, err
	}
	named := plainTitle(next)
	return string(next.Result.Verdict) == r.Verdict && (named == "" || named == r.Title), nil
}
