package campaign

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// checkpoints is what a campaign keeps to save itself. Every record that it saves names each failure
// that it counts and has not settled, so a run may be killed at any moment.
type checkpoints struct {
	// earlier is the record as this run took it up.
	earlier corpus.Campaign
	// pending are the files of the failures that wait, and held those of llcs that this run lacks.
	pending map[*triage.Case]corpus.Pending
	held    []corpus.Pending
}

// takeUp reads what earlier runs left in the store.
func (c *campaign) takeUp(ctx context.Context) error {
	last, err := corpus.ReadCampaign(c.Out)
	if errors.Is(err, fs.ErrNotExist) {
		last = &corpus.Campaign{Finished: true}
	} else if err != nil {
		return err
	}
	resumed := last.Resume != nil && last.Resume.Settings == c.record.Resume.Settings && (c.AnySeed || c.Seed == last.Seed)
	if resumed {
		c.goOn(last)
	}
	triager, err := triage.New(triage.Options{
		Known: c.Known, Store: c.store, ReduceFor: reduceFor, Brief: c.Time > 0 && c.Triage < 1, Start: c.start.Add(-time.Duration(c.earlier.Seconds * float64(time.Second))),
		Installed: sync.OnceValue(func() []*llvmbridge.LLC { return llvmbridge.Usable(ctx, c.LLCs[0].Timeout) }),
		Met: func(s corpus.Sighting) error {
			if !s.New {
				return nil
			}
			c.Log("new: " + s.Title)
			return c.checkpoint() // or after a kill its folder would make it known before anyone heard of it
		},
	})
	if err != nil {
		return err
	}
	if resumed {
		triager.Inherit(last.Findings, false)
		triager.Inherit(last.Fixed, true)
	} else if !last.Finished && !last.Interrupted { // it never got to report them
		triager.Inherit(slices.DeleteFunc(last.Findings, func(s corpus.Sighting) bool { return !s.New }), false)
	}
	c.queue, c.pending, c.record.Pending = triage.NewQueue(triager, c.earlier.Triage), map[*triage.Case]corpus.Pending{}, last.Pending
	for _, p := range last.Pending {
		c.inherit(p, resumed)
	}
	return nil
}

// goOn makes the record that of a run which was cut short.
func (c *campaign) goOn(last *corpus.Campaign) {
	c.Log(fmt.Sprintf("going on with the run that was cut short in %s: seed %d, after %d kernels", c.Out, last.Seed, last.Kernels))
	c.earlier, c.record, c.Seed = *last, *last, last.Seed
	c.record.Jobs, c.record.Interrupted, c.record.CutOff = c.Jobs, false, 0
	c.planner.number, c.planner.planned = last.NextBatch, tallyBefore(last.Resume, last.NextBatch)[allOptions].Kernels
}

// inherit queues a failure that an earlier run had no time for, unless it is another llc's.
func (c *campaign) inherit(p corpus.Pending, counted bool) {
	at := slices.IndexFunc(c.LLCs, func(l *llvmbridge.LLC) bool { return l.Name == p.LLC })
	if at < 0 {
		c.held = append(c.held, p)
		return
	}
	repro, err := c.store.ReadPending(p)
	var failure *triage.Case
	if err == nil {
		failure, err = triage.Stored(repro, c.LLCs[at])
	}
	if err != nil { // a run that counts it stays inconclusive
		c.Log(fmt.Sprintf("cannot take up a failure that was pending: %v", err))
		return
	}
	if failure.Origin = p.Origin; p.Regressed {
		failure.Baseline = cmp.Or(c.Baseline, c.Previous)
	}
	c.queue.Inherit(failure, counted)
	c.pending[failure] = p
}

// update brings the record up to date, and returns the failures that it leaves unsettled. The caller holds the lock.
func (c *campaign) update() (unsettled []*triage.Case) {
	r := &c.record
	r.Seconds, r.Features = c.earlier.Seconds+time.Since(c.start).Seconds(), max(c.earlier.Features, len(c.opcodes))
	c.planner.matrix.record(r)
	if c.queue != nil {
		// In this order, or a failure could be settled by a bug that is not listed.
		r.Triage, unsettled = c.queue.State()
		r.Findings, r.Fixed = c.queue.Sightings()
	}
	return unsettled
}

// checkpoint saves the record, after the failures that it names.
func (c *campaign) checkpoint() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	unsettled := c.update()
	if c.store == nil {
		return nil
	}
	pending := map[*triage.Case]corpus.Pending{}
	for _, failure := range unsettled {
		p, saved := c.pending[failure]
		if !saved {
			file, err := c.store.SavePending(failure.Repro())
			if err != nil {
				return err
			}
			p = corpus.Pending{File: file, LLC: failure.Pipeline.LLC.Name, Origin: failure.Origin, Regressed: failure.Baseline != nil}
		}
		pending[failure] = p
	}
	before := c.record.Pending
	c.pending, c.record.Pending = pending, slices.AppendSeq(slices.Clone(c.held), maps.Values(pending))
	slices.SortFunc(c.record.Pending, func(a, b corpus.Pending) int { return cmp.Compare(a.File, b.File) })
	if err := c.store.SaveCampaign(&c.record); err != nil {
		return err
	}
	c.store.ForgetPending(before, c.record.Pending)
	return nil
}
