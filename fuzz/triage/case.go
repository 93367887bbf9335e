// Package triage turns failed kernels into findings, one for each cause: it recognizes known bugs,
// reduces what is left, blames a pass, and names the result.
package triage

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Case is a function that failed.
type Case struct {
	Setup  runner.Setup
	Func   *ir.Func
	Result oracle.Result
	Origin string // the family, or the user's file
	// Baseline, if set, is an llc that gets it right with the same flags.
	Baseline *llvmbridge.LLC
	// Fixed says that the roles are swapped: Setup has the user's baseline.
	Fixed bool
}

// controls are the setups that must get a function right for its failure to be this case's.
func (c *Case) controls() (setups []runner.Setup) {
	if c.Baseline != nil {
		setups = append(setups, runner.Plain(c.Baseline, c.Setup.Flags))
	}
	if c.Setup.Pass != nil {
		setups = append(setups, c.Setup.WithoutPass(), c.Setup.RoundTrip())
	}
	return setups
}

// failsAlike reports whether r is the failure that c has. A crash's detail is its pass.
func (c *Case) failsAlike(r oracle.Result) bool {
	return r.Verdict == c.Result.Verdict && r.Reason == c.Result.Reason && (r.Verdict != oracle.Crash || r.Detail == c.Result.Detail)
}

// hangAfter stands in for llc's time limit while a hang is reduced and surveyed, or each step would
// take the whole limit. The reproducer is still held to the real one.
const hangAfter = 700 * time.Millisecond

// hurried is a setup with the time limit for triaging c.
func (c *Case) hurried(s runner.Setup) runner.Setup {
	if c.Result.Reason == llvmbridge.OutOfTime {
		s.Timeout = min(hangAfter, s.LLC.Timeout)
	}
	return s
}

// missesWait reports whether c is a fault of timing, which no wrong value could have led to.
func (c *Case) missesWait() bool { return strings.HasSuffix(c.Result.Reason, "before its wait") }

func (c *Case) wave() int { return c.Setup.Wave(c.Func) }

// with is c for a smaller function that fails alike.
func (c *Case) with(r reduce.Case) *Case {
	next := *c
	next.Func, next.Result.Launch, next.Result.Place = r.Func, r.Launch, r.Place
	return &next
}

func (c *Case) reducible() reduce.Case {
	return reduce.Case{Func: c.Func, Launch: c.Result.Launch, Place: c.Result.Place}
}

// Bench is the machines that one goroutine triages with. Its zero value is ready.
type Bench struct {
	oracle  oracle.Oracle
	machine interp.Machine
	reducer reduce.Reducer
}

// test tells which candidates fail as c does.
func (b *Bench) test(ctx context.Context, c *Case, candidates []reduce.Candidate) ([]reduce.Answer, error) {
	funcs := make([]*ir.Func, len(candidates))
	for i, candidate := range candidates {
		funcs[i] = candidate.Func
	}
	controls := c.controls()
	builds, err := c.hurried(c.Setup).BuildUntil(ctx, funcs, func(f *llvmbridge.Failure) bool {
		return len(controls) == 0 && c.failsAlike(runner.Failed(f))
	})
	if err != nil {
		return nil, err
	}
	answers := make([]reduce.Answer, len(candidates))
	var failing []int
	for i, candidate := range candidates {
		r := runner.Judge(&b.oracle, candidate.Func, candidate.Launches, builds[i])[0]
		answers[i] = reduce.Answer{Tried: r.Verdict != "", Fails: c.failsAlike(r), Launch: r.Launch, Place: r.Place}
		if answers[i].Fails {
			funcs[len(failing)], failing = candidate.Func, append(failing, i)
		}
	}
	for _, control := range controls {
		if builds, err = control.Build(ctx, funcs[:len(failing)]...); err != nil {
			return nil, err
		}
		for j, i := range failing {
			// On other launches too, so that a failure which both have is not taken for a difference.
			launches := slices.Concat(candidates[i].Launches, inputs.Launches(funcs[j], builds[j].Wave, 0))
			answers[i].Fails = answers[i].Fails && runner.Judge(&b.oracle, funcs[j], launches, builds[j])[0].Verdict == oracle.Match
		}
	}
	return answers, nil
}

// under is c with other flags or another llc, and its own result there. It is nil if that llc
// lacks the flags, or the Go pass does not apply.
func (b *Bench) under(ctx context.Context, c *Case, llc *llvmbridge.LLC, flags llvmbridge.Flags) (*Case, runner.Build, error) {
	setup, err := runner.Plain(llc, flags).WithPass(ctx, c.Setup.Pass)
	if err != nil {
		return nil, runner.Build{}, ctx.Err()
	}
	next := *c
	next.Setup = setup
	build, result, err := c.hurried(setup).Try(ctx, &b.oracle, c.Func, c.Result.Launch)
	next.Result = result
	return &next, build, err
}
