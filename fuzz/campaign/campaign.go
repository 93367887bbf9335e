package campaign

import (
	"context"
	"fmt"
	"io/fs"
	"runtime/debug"
	"sync"
	"time"

	"github.com/cockroachdb/errors"
	"golang.org/x/sync/errgroup"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/report"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
)

const (
	// triageAdvance is how far ahead triage may spend its share: most news comes at the start.
	triageAdvance = 30 * time.Second
	reduceFor     = 10 * time.Second
	saveEvery     = 2 * time.Second
	// maxReasons bounds the distinct messages that are counted for one verdict.
	maxReasons = 500
)

type campaign struct {
	*Options
	planner *planner
	store   *corpus.Store // nil without Options.Out, as is desk
	desk    *triage.Desk

	mu     sync.Mutex
	record corpus.Campaign
	ahead  map[int]bool // batches that are done while an earlier one is not
}

// Run runs a campaign. If ctx ends it early, that is no error: the record says Interrupted.
func Run(ctx context.Context, o Options) (*corpus.Campaign, error) {
	if err := o.complete(); err != nil {
		return nil, err
	}
	m, err := newMatrix(ctx, &o)
	if err != nil {
		return nil, err
	}
	c := &campaign{Options: &o, planner: newPlanner(&o, m), ahead: map[int]bool{}, record: newRecord(&o)}
	if o.Out != "" {
		if c.store, err = corpus.Open(o.Out); err != nil {
			return nil, err
		}
		defer c.store.Close()
		if err := c.takeUp(ctx); err != nil {
			return nil, err
		}
	}
	c.record.Seed = o.Seed
	err = c.work(ctx)
	if c.record.Interrupted = ctx.Err() != nil; err != nil && !c.record.Interrupted {
		return nil, err
	}
	c.record.Finished = !c.record.Interrupted
	if c.update(); c.store == nil {
		return &c.record, nil
	}
	return &c.record, report.Publish(c.store, &c.record)
}

func newRecord(o *Options) corpus.Campaign {
	r := corpus.Campaign{
		Format: corpus.Format, Started: time.Now().UTC(), Jobs: o.Jobs, Findings: []corpus.Sighting{},
		Verdicts: corpus.Counts{}, Reasons: map[string]corpus.Counts{}, Grid: map[string]map[string]corpus.Counts{}, Passes: map[string]*corpus.PassCounts{},
	}
	for _, v := range oracle.Verdicts {
		r.Verdicts[string(v)] = 0
	}
	for _, llc := range o.LLCs {
		r.LLCs = append(r.LLCs, llc.String())
	}
	for _, pass := range o.passesInPlay() {
		r.Passes[pass.Name] = &corpus.PassCounts{Skipped: corpus.Counts{}}
	}
	if o.Baseline != nil {
		r.Baseline = o.Baseline.String()
	}
	if o.Shards > 1 {
		r.Shard = fmt.Sprintf("%d/%d", o.Shard, o.Shards)
	}
	return r
}

// takeUp reads what earlier runs left in the store.
func (c *campaign) takeUp(ctx context.Context) error {
	c.desk = &triage.Desk{
		Store: c.store, ReduceFor: reduceFor,
		Installed: sync.OnceValue(func() []*llvmbridge.LLC { return llvmbridge.Usable(ctx, c.LLCs[0].Timeout) }),
		Met: func(s corpus.Sighting) {
			if s.New {
				c.Log("new: " + s.Title)
			}
		},
	}
	if err := c.desk.Open(c.Known); err != nil {
		return err
	}
	last, err := corpus.ReadCampaign(c.Out)
	if errors.Is(err, fs.ErrNotExist) {
		last = &corpus.Campaign{Finished: true}
	} else if err != nil {
		return err
	}
	if !last.Finished && !last.Interrupted {
		c.desk.Inherit(last.Findings)
	}
	resumed := !last.Finished && last.NextBatch > 0 && last.Shard == c.record.Shard && (c.AnySeed || c.Seed == last.Seed)
	if resumed {
		c.Seed, c.planner.number, c.record.NextBatch = last.Seed, last.NextBatch, last.NextBatch
		c.Log(fmt.Sprintf("going on with the run that was cut short in %s: seed %d, batch %d", c.Out, c.Seed, last.NextBatch))
	}
	return nil
}

func (c *campaign) work(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	var working sync.WaitGroup
	for range c.Jobs {
		working.Add(1)
		group.Go(func() (err error) {
			defer working.Done()
			defer func() { // errgroup would let a panic end the process, with llc still running
				if r := recover(); r != nil {
					err = errors.WithHintf(errors.Newf("wavefuzz has a bug: %v\n%s", r, debug.Stack()), "Please report it, with --seed %d.", c.Seed)
				}
			}()
			return (&worker{campaign: c}).work(ctx)
		})
	}
	done := make(chan struct{})
	go func() {
		working.Wait()
		close(done)
	}()
	group.Go(func() error { return c.watch(done) })
	return group.Wait()
}

// watch reports progress, and saves the record often enough that a kill loses little.
func (c *campaign) watch(done <-chan struct{}) (err error) {
	var saved time.Time
	for tick, findings := time.Tick(200*time.Millisecond), 0; err == nil; {
		c.mu.Lock()
		if c.update(); c.Progress != nil {
			c.Progress(&c.record)
		}
		if c.store != nil && (time.Since(saved) > saveEvery || len(c.record.Findings) > findings) {
			saved, findings, err = time.Now(), len(c.record.Findings), c.store.SaveCampaign(&c.record)
		}
		c.mu.Unlock()
		select {
		case <-done:
			return err
		case <-tick:
		}
	}
	return err
}

func (c *campaign) update() {
	c.record.Seconds = c.elapsed().Seconds()
	if c.desk != nil {
		c.desk.Record(&c.record)
	}
}

func (c *campaign) elapsed() time.Duration { return time.Since(c.record.Started) }

func (c *campaign) inTime() bool { return c.Time == 0 || c.elapsed() < c.Time }

// mayTriage reports whether triage is within its share of the time.
func (c *campaign) mayTriage() bool {
	if c.desk == nil {
		return false
	}
	span := c.elapsed() + triageAdvance
	if c.Time > 0 {
		span = min(span, c.Time)
	}
	const margin = 0.9 // for what is under way when the share runs out
	return c.Triage >= 1 || c.desk.Spent().Seconds() < margin*c.Triage*float64(c.Jobs)*span.Seconds()
}

func (w *worker) work(ctx context.Context) error {
	for planning := true; w.inTime(); {
		if w.mayTriage() {
			if busy, err := w.desk.Next(ctx, &w.bench); err != nil {
				return err
			} else if busy {
				continue
			}
		}
		if !planning {
			return nil
		}
		b, err := w.planner.next(ctx)
		if planning = b != nil; planning {
			err = w.runBatch(ctx, b)
		}
		if err != nil {
			return err
		}
	}
	// However short the run, a failure should leave a finding.
	for w.desk != nil && w.desk.Empty() {
		if busy, err := w.desk.Next(ctx, &w.bench); !busy || err != nil {
			return err
		}
	}
	return nil
}

func (c *campaign) countVerdicts(from *column) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r, cpu, cell := &c.record, from.Flags.CPU(), cellOf(from.Setup)
	if r.Grid[cpu] == nil {
		r.Grid[cpu] = map[string]corpus.Counts{}
	}
	if r.Grid[cpu][cell] == nil {
		r.Grid[cpu][cell] = corpus.Counts{}
	}
	for _, result := range from.results {
		verdict, reason := string(result.Verdict), result.Reason
		r.Kernels++
		r.Verdicts[verdict]++
		r.Grid[cpu][cell][verdict]++
		if reason == "" {
			continue
		}
		if r.Reasons[verdict] == nil {
			r.Reasons[verdict] = corpus.Counts{}
		}
		if len(r.Reasons[verdict]) >= maxReasons && r.Reasons[verdict][reason] == 0 {
			reason = "other reasons"
		}
		r.Reasons[verdict][reason]++
	}
}

func (c *campaign) countPass(name string, count func(*corpus.PassCounts)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.record.Passes[name] == nil {
		c.record.Passes[name] = &corpus.PassCounts{Skipped: corpus.Counts{}}
	}
	count(c.record.Passes[name])
}

// finished notes that a batch is done, and takes over the oracle's counts.
func (c *campaign) finished(b *batch, o *oracle.Oracle) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.ahead[b.number] = true; c.ahead[c.record.NextBatch]; c.record.NextBatch++ {
		delete(c.ahead, c.record.NextBatch)
	}
	l := &c.record.Launches
	l.Run, l.Discarded, l.PoisonBytes = l.Run+o.Launches, l.Discarded+o.Discarded, l.PoisonBytes+o.PoisonBytes
	o.Launches, o.Discarded, o.PoisonBytes = 0, 0, 0
}
