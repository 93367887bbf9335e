package triage

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes"
)

// Bug is one cause. The Triager's lock guards it.
type Bug struct {
	ID string

	// known says that it comes from before this run.
	known, builtIn bool
	upstream       string
	repros         []*reproducer
	shapes         []*shape
	// sketches are its signatures without what only blame tells.
	signatures, sketches corpus.Profile
	hits                 int // in this process
	// has caches whether an llc fails on some reproducer.
	has map[*llvmbridge.LLC]bool
	// found is its entry among the findings, and fixed among the baseline's bugs.
	found, fixed entry
}

// entry is a bug's place in the store and in the record.
type entry struct {
	id       string // of its folder, if it has one; an earlier release may have named that
	title    string
	variants int
	sighting *corpus.Sighting // nil until this run meets it
}

func (b *Bug) entry(fixed bool) *entry {
	if fixed {
		return &b.fixed
	}
	return &b.found
}

type reproducer struct {
	*corpus.Repro
	f *ir.Func
	// signed says that Signature is final. A reproducer from an earlier release comes without one.
	signed bool
}

// Limits on what is remembered of one bug.
const (
	maxShapes   = 256
	maxVariants = 24
)

func (b *Bug) add(r *reproducer) {
	b.repros, b.upstream = append(b.repros, r), cmp.Or(b.upstream, r.Upstream)
	b.note(r.Signature)
	if r.Launch != nil && !r.Signature.IsMessage() {
		b.learn(r.f)
	}
}

func (b *Bug) note(s corpus.Signature) {
	b.signatures.Add(s)
	b.sketches.Add(s.Without("pass", "edit", "flag"))
}

// learn adds the shape of a function that has the bug.
func (b *Bug) learn(f *ir.Func) {
	if p := shapeOf(f); p != nil && len(b.shapes) < maxShapes && !slices.ContainsFunc(b.shapes, p.equal) {
		b.shapes = append(b.shapes, p)
	}
}

// bug finds or makes the bug with an id. The caller holds the lock.
func (t *Triager) bug(id string) *Bug {
	i := slices.IndexFunc(t.bugs, func(b *Bug) bool { return b.ID == id })
	if i < 0 {
		i, t.bugs = len(t.bugs), append(t.bugs, &Bug{ID: id, has: map[*llvmbridge.LLC]bool{}})
	}
	return t.bugs[i]
}

// know adds a reproducer from before this run. One that we cannot read cannot be replayed, and so does not count.
func (t *Triager) know(r *corpus.Repro) *Bug {
	b := t.bug(corpus.Resolve(r.ID))
	if funcs, entry, err := r.Funcs(); err == nil {
		b.known, b.builtIn = true, b.builtIn || r.BuiltIn
		b.add(&reproducer{r, funcs[entry], r.Signature != "" || b.builtIn})
	}
	return b
}

// stillHas replays a bug's reproducers, once for each llc. A bug that none of them shows does not
// count as known, so that its return is a new finding.
func (t *Triager) stillHas(ctx context.Context, w *Worker, b *Bug, llc *llvmbridge.LLC) (bool, error) {
	t.mu.Lock()
	has, asked := b.has[llc]
	repros := b.repros
	t.mu.Unlock()
	if asked {
		return has, nil
	}
	for i := 0; i < len(repros) && !has; i++ {
		c, err := w.Replay(ctx, repros[i].Repro, llc)
		if err != nil {
			return false, err
		}
		has = c != nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	b.has[llc] = b.has[llc] || has
	return b.has[llc], nil
}

// Replay gives a reproducer's failure with an llc, or nil if that does not have it.
func (w *Worker) Replay(ctx context.Context, r *corpus.Repro, llc *llvmbridge.LLC) (*Case, error) {
	c, _ := Stored(r, llc)
	if c == nil {
		return nil, nil
	}
	if why, err := c.Pipeline.Lacks(ctx); why != nil && c.Pipeline.Flags.CPU() != "" || err != nil {
		return nil, err
	}
	_, c.Result.Reason, _ = strings.Cut(r.Title, ": ")
	hung := c.hangs()
	result, err := w.under(ctx, c, llc, r.Flags)
	if string(result.Verdict) != r.Verdict || err != nil {
		return nil, err
	}
	c.Result = result.Result
	if c.Pipeline, err = c.Pipeline.On(ctx, llc, r.Flags); err != nil {
		return nil, err
	}
	if !isWrongCode(c.Result) && !strings.HasSuffix(r.Title, c.Result.Reason) && (!hung || !c.hangs()) {
		return nil, nil
	}
	return c, nil
}

// signOld gives a signature to each reproducer that lacks one and still fails.
func (t *Triager) signOld(ctx context.Context, w *Worker, llc *llvmbridge.LLC) error {
	t.signing.Lock()
	defer t.signing.Unlock()
	for _, b := range t.snapshot() {
		t.mu.Lock()
		repros := b.repros
		t.mu.Unlock()
		for _, r := range repros {
			if r.signed {
				continue
			}
			signature, err := w.Sign(ctx, r.Repro, llc)
			if err != nil {
				return err
			}
			t.mu.Lock()
			r.Signature, r.signed = signature, true
			b.note(signature)
			t.mu.Unlock()
		}
	}
	return nil
}

func (t *Triager) snapshot() []*Bug {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.bugs)
}

// Repro is a case as it stands, to be stored until Stored takes it up.
func (c *Case) Repro() *corpus.Repro {
	text, _ := c.Pipeline.Print(c.Func)
	r := &corpus.Repro{Verdict: string(c.Result.Verdict), Flags: c.Pipeline.Flags, Version: c.Pipeline.LLC.Version, Launch: c.Result.Launch, IR: text}
	if c.Pipeline.Pass != nil {
		r.Pass = c.Pipeline.Pass.Name
	}
	return r
}

// Stored is the case that a reproducer describes. It has not been compiled with this llc.
func Stored(r *corpus.Repro, llc *llvmbridge.LLC) (*Case, error) {
	funcs, entry, err := r.Funcs()
	if err != nil {
		return nil, err
	}
	c := &Case{Func: funcs[entry], Result: oracle.Result{Verdict: oracle.Verdict(r.Verdict), Launch: r.Launch}, Pipeline: runner.Plain(llc, r.Flags)}
	if c.Pipeline.Before, c.Pipeline.After = funcs[:entry], funcs[entry+1:]; r.Pass != "" {
		pass, ok := passes.Named(r.Pass)
		if !ok {
			return nil, errors.Newf("there is no Go pass %q", r.Pass)
		}
		c.Pipeline.Pass = &pass
	}
	return c, nil
}
