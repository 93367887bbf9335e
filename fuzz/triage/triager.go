package triage

import (
	"cmp"
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// Options set up a Triager.
type Options struct {
	Known []*corpus.Repro
	// Store, if set, gets a folder for each bug that is met. Those that it has are known.
	Store *corpus.Store
	// Installed gives the llcs on this machine, to try findings on.
	Installed func() []*llvmbridge.LLC
	// ReduceFor bounds one reduction.
	ReduceFor time.Duration
	// Brief saves time on the built-in bugs, which need no report: one is stored with its own
	// reproducer where a failure would have to be reduced just for that, and is not surveyed.
	Brief bool
	// Met, if set, hears of each finding when the run first meets it, before its folder is written.
	Met func(corpus.Sighting) error
	// Start is what a sighting's time counts from.
	Start time.Time
}

// Triager keeps a run's bugs, and traces failures to them. Goroutines share it.
type Triager struct {
	Options
	// filing is held from a reproducer's identification until it is stored, so that a bug gets one id.
	filing, signing sync.Mutex

	mu   sync.Mutex
	bugs []*Bug
	met  []*entry
}

// New reads the known bugs.
func New(o Options) (*Triager, error) {
	t := &Triager{Options: o}
	for _, r := range o.Known {
		t.know(r)
	}
	for _, folder := range []string{corpus.FindingsDir, corpus.FixedDir} {
		if o.Store == nil {
			break
		}
		saved, err := corpus.ReadRepros(filepath.Join(o.Store.Dir, folder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, r := range saved {
			e := t.know(r).entry(folder == corpus.FixedDir)
			e.id, e.title, e.variants = cmp.Or(e.id, r.ID), cmp.Or(e.title, r.Title), e.variants+1
		}
	}
	return t, nil
}

// Inherit lists again the findings of a run that was cut short, as far as it saved them.
func (t *Triager) Inherit(sightings []corpus.Sighting, fixed bool) {
	for _, s := range sightings {
		for _, b := range t.bugs {
			if e := b.entry(fixed); e.id == s.ID && e.sighting == nil {
				s.Repro = t.reproPath(e, fixed)
				e.sighting, t.met = &s, append(t.met, e)
			}
		}
	}
}

func folderOf(e *entry, fixed bool) string { return (&corpus.Finding{ID: e.id, Fixed: fixed}).Folder() }

func (t *Triager) reproPath(e *entry, fixed bool) string {
	return filepath.Join(t.Store.Dir, folderOf(e, fixed), corpus.ReproFile)
}

// Sightings are the bugs met so far: those of the llcs under test, and those that only the baseline has.
func (t *Triager) Sightings() (findings, fixed []corpus.Sighting) {
	t.mu.Lock()
	defer t.mu.Unlock()
	findings = []corpus.Sighting{}
	for _, e := range t.met {
		if slices.ContainsFunc(t.bugs, func(b *Bug) bool { return e == &b.fixed }) {
			fixed = append(fixed, *e.sighting)
		} else {
			findings = append(findings, *e.sighting)
		}
	}
	return findings, fixed
}

// sight lists a bug among those that this run met. wasKnown is of the time before c.
func (t *Triager) sight(b *Bug, c *Case, wasKnown bool) error {
	t.mu.Lock()
	e := b.entry(c.Fixed)
	if e.sighting != nil || t.Store == nil {
		t.mu.Unlock()
		return nil
	}
	// What a baseline lacks is new to the author of the patch, whoever else has it.
	s := corpus.Sighting{
		ID: e.id, Title: e.title, Verdict: string(c.Result.Verdict), At: time.Since(t.Start).Seconds(),
		New: !c.Fixed && (!wasKnown || c.Baseline != nil), Repro: t.reproPath(e, c.Fixed),
	}
	if b.builtIn {
		s.Known = b.ID
	}
	e.sighting, t.met = new(s), append(t.met, e)
	t.mu.Unlock()
	if t.Met == nil || c.Fixed {
		return nil
	}
	return t.Met(s)
}

// file adds a reduced case to the bug that it turns out to be, or to fallback if it is like none.
// If that is nil too, it is a new bug.
func (t *Triager) file(ctx context.Context, w *Worker, r *Reduced, fallback *Bug) (b *Bug, isNew bool, err error) {
	b, isNew, first, err := t.register(ctx, w, r, fallback)
	if !first || err != nil || t.isBrief(b, r.Case) {
		return b, isNew, err
	}
	if err := w.Survey(ctx, r, t.Installed()); err != nil {
		return b, isNew, err
	}
	return b, isNew, r.Save(t.Store)
}

// isBrief never holds for a regression, whatever bug it resembles.
func (t *Triager) isBrief(b *Bug, c *Case) bool { return t.Brief && b.builtIn && c.Baseline == nil }

func (t *Triager) register(ctx context.Context, w *Worker, r *Reduced, fallback *Bug) (b *Bug, isNew, first bool, err error) {
	t.filing.Lock()
	defer t.filing.Unlock()
	if b, err = t.identify(ctx, w, r); err != nil {
		return nil, false, false, err
	}
	t.mu.Lock()
	if b = cmp.Or(b, fallback); b == nil {
		b, isNew = t.bug(t.unusedID(r)), true
	}
	e := b.entry(r.Fixed)
	first = t.Store != nil && e.id == ""
	e.id, b.has[r.Pipeline.LLC] = cmp.Or(e.id, b.ID), true
	r.Finding.ID, r.Finding.Upstream = e.id, b.upstream
	shapes, repro := len(b.shapes), r.Repro()
	variant := !slices.ContainsFunc(b.repros, func(k *reproducer) bool { return k.Signature == repro.Signature })
	if variant || isNew {
		b.add(&reproducer{repro, r.Func, true})
	}
	if !repro.Signature.IsMessage() {
		b.learn(r.Func)
		variant = variant || len(b.shapes) > shapes
		b.learn(r.carved)
	}
	if first {
		e.title = r.Finding.Title
	} else if variant = variant && t.Store != nil && e.variants < maxVariants; variant {
		e.variants++
	}
	t.mu.Unlock()
	switch err = t.sight(b, r.Case, !isNew); {
	case err != nil:
	case first:
		err = r.Save(t.Store)
	case variant:
		err = t.Store.SaveVariant(folderOf(e, r.Fixed), repro.Encode())
	}
	return b, isNew, first, err
}

// unusedID names a new bug. The caller holds the lock.
func (t *Triager) unusedID(r *Reduced) string {
	id := corpus.IDOf(string(r.Finding.Signature))
	for slices.ContainsFunc(t.bugs, func(b *Bug) bool { return b.ID == id }) { // one that is fixed, or that the baseline has too
		id = corpus.IDOf(id)
	}
	return id
}

// Name gives a reduced case the id of its bug.
func (t *Triager) Name(ctx context.Context, w *Worker, r *Reduced) error {
	_, _, _, err := t.register(ctx, w, r, nil)
	return err
}
