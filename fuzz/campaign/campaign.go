package campaign

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"sync"
	"time"

	"github.com/cockroachdb/errors"
	"golang.org/x/sync/errgroup"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/report"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/oracle"
)

const (
	// triageAdvance is how far ahead triage may spend its share: most bugs are first met at the start.
	triageAdvance = 2 * time.Minute
	reduceFor     = 10 * time.Second
	saveEvery     = 2 * time.Second
	// With maxWaiting failures in the queue, no more kernels are made until triage has caught up.
	maxWaiting = 2000
	// grace is how long work that is under way may go on after the time is up.
	grace = 2 * time.Second
)

type campaign struct {
	*Options
	planner *planner
	store   *corpus.Store // nil without Options.Out, as is queue
	queue   *triage.Queue
	start   time.Time

	mu      sync.Mutex
	record  corpus.Campaign
	opcodes map[string]bool
	// advanced is signalled when a batch is done, and when the work ends.
	advanced *sync.Cond
	// perKernel is the time that a kernel took lately.
	perKernel time.Duration
	checkpoints
}

// Run runs a campaign. If ctx ends it early, that is no error: the record says Interrupted.
func Run(ctx context.Context, o Options) (*corpus.Campaign, error) {
	if err := o.complete(); err != nil {
		return nil, err
	}
	c := &campaign{Options: &o, start: time.Now(), record: newRecord(&o), opcodes: map[string]bool{}}
	c.advanced = sync.NewCond(&c.mu)
	m, err := newMatrix(ctx, &o)
	if err != nil {
		return nil, err
	}
	c.planner = newPlanner(&o, m)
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
	if c.record.Finished = !c.record.Interrupted; c.record.Finished {
		c.record.Resume = nil
	}
	if err := c.checkpoint(); err != nil || c.store == nil {
		return &c.record, err
	}
	return &c.record, report.Publish(c.store, &c.record)
}

func newRecord(o *Options) corpus.Campaign {
	r := corpus.EmptyCampaign()
	r.Started, r.Jobs = time.Now().UTC(), o.Jobs
	r.Resume = &corpus.Resume{Settings: o.settings(), Early: corpus.Tally{}, Recent: map[int]corpus.Tally{}}
	for _, v := range oracle.Verdicts {
		r.Verdicts[string(v)] = 0
	}
	for _, llc := range o.LLCs {
		r.LLCs = append(r.LLCs, llc.String())
	}
	for _, pass := range o.passesInPlay() {
		r.Passes[pass.Name] = &corpus.PassCounts{}
	}
	if o.Baseline != nil {
		r.Baseline, r.Comparison = o.Baseline.String(), &corpus.Comparison{}
	}
	if o.Shards > 1 {
		r.Shard = fmt.Sprintf("%d/%d", o.Shard, o.Shards)
	}
	return r
}

var errTimeUp = errors.New("the time is up")

func (c *campaign) work(ctx context.Context) error {
	if c.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadlineCause(ctx, c.start.Add(c.Time+grace), errTimeUp)
		defer cancel()
	}
	group, ctx := errgroup.WithContext(ctx)
	defer context.AfterFunc(ctx, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.advanced.Broadcast()
	})()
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
			if err = (&worker{campaign: c}).work(ctx); errors.Is(err, context.DeadlineExceeded) && errors.Is(context.Cause(ctx), errTimeUp) {
				return nil
			}
			return err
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

// watch reports progress, and saves the record often enough that a kill loses little work.
func (c *campaign) watch(done <-chan struct{}) error {
	var saved time.Time
	for tick := time.Tick(200 * time.Millisecond); ; {
		if time.Since(saved) > saveEvery {
			if saved = time.Now(); c.store != nil {
				if err := c.checkpoint(); err != nil {
					return err
				}
			}
		}
		if c.mu.Lock(); c.Progress != nil {
			c.update()
			c.Progress(&c.record)
		}
		c.mu.Unlock()
		select {
		case <-done:
			return nil
		case <-tick:
		}
	}
}

// timeLeft is as good as endless for a campaign without a time.
func (c *campaign) timeLeft() time.Duration {
	if c.Time == 0 {
		return 1000 * time.Hour
	}
	return c.Time - time.Since(c.start)
}

// mayTriage reports whether triage is within its share of the time, or has to catch up.
func (c *campaign) mayTriage() bool {
	if c.queue == nil {
		return false
	}
	span := time.Since(c.start) + triageAdvance
	if c.Time > 0 {
		span = min(span, c.Time)
	}
	const shortestStep = time.Millisecond
	waiting, spent := c.queue.Load()
	return c.Triage >= 1 || waiting >= maxWaiting || spent+shortestStep < time.Duration(c.Triage*float64(c.Jobs)*float64(span))
}

// nextBatch plans a batch once those that steer it are done. It returns nil when there are enough.
func (c *campaign) nextBatch(ctx context.Context) (*batch, error) {
	c.planner.mu.Lock()
	defer c.planner.mu.Unlock()
	for !c.planner.hasEnough() {
		number := c.planner.number
		c.mu.Lock()
		for c.record.NextBatch < horizon(number) && ctx.Err() == nil {
			c.advanced.Wait()
		}
		tally, done := tallyBefore(c.record.Resume, horizon(number)), c.record.Resume.Recent[number] != nil
		c.mu.Unlock()
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if c.NoFeedback {
			tally = nil
		}
		if b, err := c.planner.next(ctx, tally); !done || err != nil {
			return b, err
		}
	}
	return nil, nil
}

// commit adds a batch to the record, and its failures to the queue.
func (c *campaign) commit(b *batch, out *outcome) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := &c.record
	r.Add(&out.Campaign)
	if maps.Copy(c.opcodes, out.opcodes); c.queue != nil {
		c.queue.Add(out.failures...)
	} else {
		r.Triage.Failed += len(out.failures)
	}
	for r.Resume.Recent[b.number] = out.tally; r.Resume.Recent[r.NextBatch] != nil; {
		r.NextBatch++
	}
	r.Resume.Early = tallyBefore(r.Resume, horizon(r.NextBatch))
	maps.DeleteFunc(r.Resume.Recent, func(number int, _ corpus.Tally) bool { return number < horizon(r.NextBatch) })
	c.advanced.Broadcast()
}

// worker runs batches, and triages between them.
type worker struct {
	*campaign
	executor runner.Executor
	triager  triage.Worker
}

func (w *worker) work(ctx context.Context) error {
	for planning, step := true, 1; ctx.Err() == nil; step++ {
		if step%64 == 0 { // each of a machine's buffers is as large as the largest that it has needed
			*w = worker{campaign: w.campaign}
		}
		// The last kernels' failures need some time too.
		planning = planning && w.timeLeft() > min(w.Time/20, 2*grace) && w.partSize() > 0
		if w.mayTriage() {
			if busy, err := w.queue.Next(ctx, &w.triager); err != nil {
				return err
			} else if busy {
				continue
			}
		}
		if !planning {
			return nil
		}
		b, err := w.nextBatch(ctx)
		if planning = b != nil; planning {
			err = w.runBatch(ctx, b)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// runBatch runs a batch in as many parts as it takes to have verdicts when the time is up.
func (w *worker) runBatch(ctx context.Context, b *batch) (err error) {
	out, rest := newOutcome(), b.recipes
	for len(rest) > 0 && err == nil && (len(rest) == len(b.recipes) || w.partSize() > 0) {
		start, part := time.Now(), newOutcome()
		size := min(len(rest), max(w.partSize(), 1))
		if err = compare(ctx, &w.executor, b, rest[:size], w.Options, part); err == nil {
			out.add(part)
			rest = rest[size:]
			w.mu.Lock()
			w.perKernel = time.Since(start) / time.Duration(size)
			w.mu.Unlock()
		}
	}
	// A run that goes on starts such a batch again, unless that would forget a failure.
	if err != nil && !errors.Is(context.Cause(ctx), errTimeUp) && len(out.failures) == 0 {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.record.CutOff += len(b.recipes) * len(b.pipelines)
		return err
	}
	out.CutOff += len(rest) * len(b.pipelines)
	w.commit(b, out)
	return err
}

// partSize is how many kernels fit in half of the time that is left, or 0 if hardly any fit in all of it.
func (c *campaign) partSize() int {
	const least = 16
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.Time == 0 || c.timeLeft() > 10*time.Minute:
		return maxBatch
	case c.perKernel == 0:
		return firstBatch
	case c.timeLeft() < least*c.perKernel:
		return 0
	}
	return max(least, int(c.timeLeft()/2/c.perKernel))
}

func (o *outcome) add(part *outcome) {
	o.Add(&part.Campaign)
	addTally(o.tally, part.tally)
	maps.Copy(o.opcodes, part.opcodes)
	o.failures = append(o.failures, part.failures...)
}
