package triage

import (
	"context"
	"slices"
	"sort"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// optimized is a case's function as opt hands it to llc.
type optimized struct {
	runner.Source
	entry  ir.Definition
	passes []string
}

// optimize gives nil if opt fails, or writes what we cannot read.
func optimize(ctx context.Context, c *Case, flags llvmbridge.Flags) (*optimized, error) {
	before, name := c.Pipeline.Print(c.Func)
	text, passes, err := runner.Plain(c.Pipeline.LLC, flags).Optimize(ctx, before)
	module, unread := ir.Parse(text)
	if text == nil || unread != nil {
		return nil, err
	}
	at := slices.IndexFunc(module.Definitions, func(d ir.Definition) bool { return d.Name == name && d.Func != nil })
	if at < 0 {
		return nil, nil
	}
	return &optimized{runner.Source{Text: text, Definitions: module.Definitions}, module.Definitions[at], passes}, nil
}

// pastOpt is the case that llc alone has with opt's output, if it fails alike. Else it is c.
func (w *Worker) pastOpt(ctx context.Context, c *Case) (*Case, error) {
	if !c.Pipeline.Flags.HasOpt() {
		return c, nil
	}
	o, err := optimize(ctx, c, c.Pipeline.Flags)
	if o == nil {
		return c, err
	}
	next := c.with(o.entry.Func, c.Result)
	next.Pipeline.Flags = c.Pipeline.Flags.Without(llvmbridge.Optimizer)
	answers, err := w.test(ctx, next, next.candidate())
	if err != nil || !answers[0].Fails {
		return c, err
	}
	next.Result.Place = answers[0].Place
	return next, nil
}

// optSpoils reports whether c's code is wrong under some flags, though it does what opt's output says.
func (w *Worker) optSpoils(ctx context.Context, c *Case, flags llvmbridge.Flags) (spoils bool, o *optimized, err error) {
	if o, err = optimize(ctx, c, flags); o == nil {
		return false, nil, err
	}
	if whole, err := w.under(ctx, c, c.Pipeline.LLC, flags); !c.failsAlike(whole.Result) {
		return false, o, err
	}
	test := runner.Test{Func: o.entry.Func, Definition: o.entry, Launches: c.candidate().Launches}
	results, err := w.executor.Run(ctx, runner.Request{Source: &o.Source, Tests: []runner.Test{test}}, runner.Plain(c.Pipeline.LLC, flags.Without(llvmbridge.Optimizer)))
	return err == nil && !results[0].Verdict.IsFinding(), o, err
}

// blameOpt finds the pass of opt with which the IR first means something else. It gives nil if the fault is llc's.
func (w *Worker) blameOpt(ctx context.Context, c *Case) (*corpus.Blame, error) {
	spoils, whole, failure := w.optSpoils(ctx, c, c.Pipeline.Flags)
	if !spoils {
		return nil, failure
	}
	text := map[int]string{}
	limit := sort.Search(len(whole.passes)+1, func(limit int) bool {
		spoils, o, err := w.optSpoils(ctx, c, c.Pipeline.Flags.With(llvmbridge.ForOpt(llvmbridge.Limit(limit))...))
		if err != nil {
			failure = err
		} else if o != nil {
			text[limit] = string(o.Text[o.entry.Start:o.entry.End])
		}
		return spoils || err != nil
	})
	if limit == 0 || limit > len(whole.passes) {
		return &corpus.Blame{Tool: llvmbridge.Optimizer}, failure
	}
	return &corpus.Blame{Tool: llvmbridge.Optimizer, Pass: whole.passes[limit-1], Limit: limit, Before: text[limit-1], After: text[limit]}, failure
}

// suspectOf is the part of LLVM that a failure in p is first put down to. What llc alone gets wrong has left opt behind.
func suspectOf(p runner.Pipeline) string {
	if p.Flags.HasOpt() {
		return llvmbridge.Optimizer
	}
	return backendOf(p)
}
