package triage

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// Queue holds a campaign's failures until they are settled. It drops none.
type Queue struct {
	*Triager

	mu      sync.Mutex
	waiting []*waiting
	counts  corpus.Triage
	spent   time.Duration // in this process
	// reduced counts the reductions by kind, to take the least familiar failure next.
	reduced map[string]int
}

type waiting struct {
	*Failure
	// screened says that known shapes have been tried, so that it needs a reduction.
	screened, busy bool
	// added is the case as the queue got it.
	added *Case
	// stale says that it was stored, and has to be compiled again; ours, that this campaign stored it.
	stale, ours bool
}

// NewQueue goes on from some counts.
func NewQueue(t *Triager, counts corpus.Triage) *Queue {
	return &Queue{Triager: t, counts: counts, reduced: map[string]int{}}
}

// Add takes failures. What only the baseline gets wrong is explained too, but is not counted as one.
func (q *Queue) Add(cases ...*Case) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, c := range cases {
		if q.waiting = append(q.waiting, &waiting{Failure: NewFailure(c), added: c}); !c.Fixed {
			q.counts.Failed++
		}
	}
}

// State gives the counts, and the failures that they leave unsettled.
func (q *Queue) State() (counts corpus.Triage, unsettled []*Case) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, f := range q.waiting {
		if !f.added.Fixed {
			unsettled = append(unsettled, f.added)
		}
	}
	return q.counts, unsettled
}

// Load is how many failures wait, and the time that triage has taken, summed over goroutines.
func (q *Queue) Load() (waiting int, spent time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.waiting), q.spent
}

// Next does one step of triage. It returns false if nothing waits.
func (q *Queue) Next(ctx context.Context, w *Worker) (busy bool, err error) {
	start, taken := time.Now(), q.take()
	if len(taken) == 0 {
		return false, nil
	}
	var failures []*Failure
	for _, f := range taken {
		failures = append(failures, f.Failure)
	}
	screening := taken[0].isReady()
	switch {
	case taken[0].stale:
		err = w.recheck(ctx, taken[0])
	case taken[0].mayLeaveOpt:
		err = w.leaveOpt(ctx, failures[0])
	case taken[0].screened:
		err = q.investigate(ctx, w, failures[0])
	default:
		err = q.recognize(ctx, w, failures)
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.counts.Seconds, q.spent = q.counts.Seconds+time.Since(start).Seconds(), q.spent+time.Since(start)
	if err != nil { // they stay unsettled, whatever was learnt of them
		return true, err
	}
	for _, f := range taken {
		stale := f.stale
		switch f.screened, f.stale, f.busy = screening, false, false; {
		case !f.Settled():
			continue
		case f.Fixed:
		case f.Explained:
			q.counts.Traced++
		case stale && !f.ours:
			q.counts.Cleared++
		default:
			q.counts.Flaky++
		}
		q.counts.Reduced += f.reductions
		q.waiting = slices.DeleteFunc(q.waiting, func(other *waiting) bool { return other == f })
	}
	return true, nil
}

// maxTogether bounds the failures that share runs of llc.
const maxTogether = 24

// take claims new failures of one pipeline, since they are cheap, or else the least familiar of the others.
func (q *Queue) take() (taken []*waiting) {
	q.mu.Lock()
	defer q.mu.Unlock()
	var next *waiting
	for _, f := range q.waiting {
		switch {
		case f.busy:
		case !f.screened && len(taken) < maxTogether && (taken == nil || f.isReady() && taken[0].isReady() && f.sharesPipeline(taken[0].Case)):
			f.busy, taken = true, append(taken, f)
		case f.screened && (next == nil || q.familiarity(f) < q.familiarity(next)):
			next = f
		}
	}
	if taken != nil || next == nil {
		return taken
	}
	next.busy = true
	q.reduced[next.kind()]++
	return []*waiting{next}
}

func (f *waiting) isReady() bool { return !f.stale && !f.mayLeaveOpt }

func (c *Case) sharesPipeline(other *Case) bool {
	p, o := c.Pipeline, other.Pipeline
	return p.LLC == o.LLC && p.Pass == o.Pass && c.Baseline == other.Baseline && slices.Equal(p.Flags, o.Flags) && !c.hangs() && !other.hangs()
}

// kind is a failure's message, or else where it comes from.
func (f *waiting) kind() string {
	if message := messageOf(f.now); message != "" {
		return string(message)
	}
	return f.Pipeline.Selector() + f.Origin
}

// familiarity guesses how little there is to learn from a failure.
func (q *Queue) familiarity(f *waiting) int {
	const last = 1 << 20
	switch n := q.reduced[f.kind()]; {
	case f.Fixed:
		return last + n
	case f.Pipeline.Pass != nil: // what its author most wants to see
		return n - last
	case f.now.hangs(): // slow to reduce
		return n + 3
	default:
		return n
	}
}

// Inherit takes a failure that Stored gave. counted says that the counts already have it.
func (q *Queue) Inherit(c *Case, counted bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting = append(q.waiting, &waiting{Failure: NewFailure(c), added: c, stale: true, ours: counted}); !counted {
		q.counts.Failed++
		q.counts.Inherited++
	}
}

// recheck compiles a stored failure again, since the llc may have been rebuilt.
func (w *Worker) recheck(ctx context.Context, f *waiting) error {
	c, want := *f.Case, f.Result.Verdict
	var err error
	if c.Pipeline, err = c.Pipeline.WithPass(ctx, c.Pipeline.Pass); err != nil {
		f.Elusive = true
		return ctx.Err()
	}
	results, failing, err := w.run(ctx, &c, runner.Request{Tests: testsOf([]reduce.Candidate{c.candidate()}, 0)},
		func(r oracle.Result) bool { return r.Verdict.IsFinding() || r.Verdict == want })
	if err != nil {
		return err
	}
	f.Failure = NewFailure(c.with(c.Func, results[0].Result))
	f.Elusive = !failing[0]
	return nil
}
