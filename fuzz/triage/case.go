// Package triage explains failures. It recognizes known bugs and cuts them out, reduces what still
// fails, blames a pass, and tells by the reproducer's signature which bug it is.
package triage

import (
	"context"
	"slices"
	"time"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Case is a function that failed.
type Case struct {
	Pipeline runner.Pipeline
	Func     *ir.Func
	Result   oracle.Result
	Origin   string // the family, or the user's file
	// Baseline, if set, is an llc that does better with the same flags.
	Baseline *llvmbridge.LLC
	// Fixed says that the roles are swapped: Pipeline has the user's baseline.
	Fixed bool
	// Neighbors, if set, gives the other functions of the module in which it failed.
	Neighbors func() (before, after []*ir.Func)
}

// controls are the pipelines that must do better on a function for its failure to be this case's.
func (c *Case) controls() (pipelines []runner.Pipeline) {
	if c.Baseline != nil {
		baseline := c.Pipeline.WithoutPass()
		baseline.LLC = c.Baseline
		pipelines = append(pipelines, baseline)
	}
	if c.Pipeline.Pass != nil {
		pipelines = append(pipelines, c.Pipeline.WithoutPass(), c.Pipeline.RoundTrip())
	}
	return pipelines
}

// failsAlike reports whether r is the failure that c has. A crash's detail is its pass.
func (c *Case) failsAlike(r oracle.Result) bool {
	return r.Verdict == c.Result.Verdict && reasonOf(r) == reasonOf(c.Result) && (r.Verdict != oracle.Crash || r.Detail == c.Result.Detail)
}

// reasonOf makes a hang of all that passes one of llc's limits.
func reasonOf(r oracle.Result) string {
	if llvmbridge.IsRunaway(r.Reason) {
		return llvmbridge.OutOfTime
	}
	return r.Reason
}

func (c *Case) hangs() bool { return llvmbridge.IsRunaway(c.Result.Reason) }

func isWrongCode(r oracle.Result) bool {
	return r.Verdict == oracle.WrongValue || r.Verdict == oracle.Fault
}

// hangAfter stands in for llc's time limit while a hang is reduced and surveyed, or each step would
// take the whole limit. The reproducer is still held to the real one.
const hangAfter = 700 * time.Millisecond

// hurried is a pipeline with the time limit and the checks for triaging c.
func (c *Case) hurried(p runner.Pipeline) runner.Pipeline {
	p.Assemble = c.Result.Verdict == oracle.Invalid
	if c.hangs() {
		p.Config = p.Hurried(hangAfter)
	}
	return p
}

func (c *Case) wave() int { return c.Pipeline.Wave(c.Func) }

// with is c for another function and its failure.
func (c *Case) with(f *ir.Func, r oracle.Result) *Case {
	next := *c
	next.Func, next.Result = f, r
	return &next
}

// shrunk is c for a smaller function that fails alike.
func (c *Case) shrunk(r reduce.Case) *Case {
	next := c.with(r.Func, c.Result)
	next.Result.Launch, next.Result.Place = r.Launch, r.Place
	return next
}

func (c *Case) reducible() reduce.Case {
	return reduce.Case{Func: c.Func, Launch: c.Result.Launch, Place: c.Result.Place}
}

// candidate is c's function on the launch that showed the failure.
func (c *Case) candidate() reduce.Candidate {
	if c.Result.Launch == nil {
		return reduce.Candidate{Func: c.Func}
	}
	return reduce.Candidate{Func: c.Func, Launches: []ir.Launch{*c.Result.Launch}}
}

// Worker is the machines that one goroutine triages with. Its zero value is ready.
type Worker struct {
	executor runner.Executor
	machine  interp.Machine
	reducer  reduce.Reducer
}

func testsOf(candidates []reduce.Candidate, rounds int) []runner.Test {
	tests := make([]runner.Test, len(candidates))
	for i, c := range candidates {
		tests[i] = runner.Test{Func: c.Func, Launches: c.Launches, Rounds: rounds}
	}
	return tests
}

// run gives the results of a request in c's pipeline, and says which are failures that c's controls lack.
func (w *Worker) run(ctx context.Context, c *Case, r runner.Request, fails func(oracle.Result) bool) (results []runner.Result, failing []bool, err error) {
	if results, err = w.executor.Run(ctx, r, c.hurried(c.Pipeline)); err != nil {
		return nil, nil, err
	}
	var indices []int
	var again runner.Request
	for i, test := range r.Tests {
		if failing = append(failing, fails(results[i].Result)); failing[i] {
			test.Rounds = 1 // so that a failure which both have, on other launches, is not taken for a difference
			indices, again.Tests = append(indices, i), append(again.Tests, test)
		}
	}
	for _, control := range c.controls() {
		control.Assemble = c.Result.Verdict == oracle.Invalid
		better, err := w.executor.Run(ctx, again, control)
		if err != nil {
			return nil, nil, err
		}
		for j, i := range indices {
			failing[i] = failing[i] && runner.Worse(better[j].Verdict, results[i].Verdict) && (c.Pipeline.Pass == nil || better[j].Verdict == oracle.Match)
		}
	}
	return results, failing, nil
}

// test tells which candidates fail as c does.
func (w *Worker) test(ctx context.Context, c *Case, candidates ...reduce.Candidate) ([]reduce.Answer, error) {
	request := runner.Request{Tests: testsOf(candidates, 0)}
	if len(c.controls()) == 0 {
		request.Enough = c.failsAlike
	}
	results, failing, err := w.run(ctx, c, request, c.failsAlike)
	answers := make([]reduce.Answer, len(results))
	for i, r := range results {
		answers[i] = reduce.Answer{Tried: r.Verdict != "", Fails: failing[i], Launch: r.Launch, Place: r.Place}
	}
	return answers, err
}

// stillFails reports whether c's function fails alike in c's pipeline, in a module of its own.
func (w *Worker) stillFails(ctx context.Context, c *Case) (bool, error) {
	answers, err := w.test(ctx, c, c.candidate())
	return err == nil && answers[0].Fails, err
}

// under is c's result with other flags or another llc. It has no verdict if that llc lacks the
// target, or the Go pass does not apply.
func (w *Worker) under(ctx context.Context, c *Case, llc *llvmbridge.LLC, flags llvmbridge.Flags) (runner.Result, error) {
	p, err := c.Pipeline.On(ctx, llc, flags)
	if _, skipped := runner.Skipped(err); skipped {
		return runner.Result{}, nil
	} else if err != nil {
		return runner.Result{}, err
	}
	if llc != c.Pipeline.LLC || flags.CPU() != c.Pipeline.Flags.CPU() {
		if why, err := p.Lacks(ctx); why != nil || err != nil {
			return runner.Result{}, err
		}
	}
	return w.executor.Try(ctx, c.Func, c.Result.Launch, c.hurried(p))
}

// Reproduce is c if that fails in a module of its own, or else c with the neighbors that it needs, or nil.
func (w *Worker) Reproduce(ctx context.Context, c *Case) (*Case, error) {
	if fails, err := w.stillFails(ctx, c); fails || err != nil {
		return c, err
	}
	return w.withNeighbors(ctx, c)
}

// withNeighbors is c in a module with the fewest other functions that make it fail, or nil if none do.
func (w *Worker) withNeighbors(ctx context.Context, c *Case) (*Case, error) {
	if c.Neighbors == nil {
		return nil, nil
	}
	best := *c
	best.Pipeline.Before, best.Pipeline.After = c.Neighbors()
	if fails, err := w.stillFails(ctx, &best); !fails {
		return nil, err
	}
	for _, side := range []*[]*ir.Func{&best.Pipeline.After, &best.Pipeline.Before} {
		try := func(funcs []*ir.Func) (bool, error) {
			old := *side
			*side = funcs
			fails, err := w.stillFails(ctx, &best)
			if !fails {
				*side = old
			}
			return fails, err
		}
		for size := len(*side); size > 0; size /= 2 {
			for at := 0; at < len(*side); {
				if fewer, err := try(slices.Concat((*side)[:at], (*side)[min(at+size, len(*side)):])); err != nil {
					return nil, err
				} else if !fewer {
					at += size
				}
			}
		}
		for i := range *side { // mostly any function will do
			funcs, empty := slices.Clone(*side), ir.NewKernel("k")
			empty.Op(ir.Ret)
			empty.Func.Number()
			funcs[i] = empty.Func
			if _, err := try(funcs); err != nil {
				return nil, err
			}
		}
	}
	return &best, nil
}
