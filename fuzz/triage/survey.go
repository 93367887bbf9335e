package triage

import (
	"context"
	"slices"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes"
)

// variation is a reproducer's pipeline with one thing changed.
type variation struct {
	axis, value string
	llc         *llvmbridge.LLC
	flags       llvmbridge.Flags
}

func variations(c *Case, cpus, levels []string) (all []variation) {
	llc, flags := c.Pipeline.LLC, c.Pipeline.Flags
	add := func(axis, value string, flags llvmbridge.Flags) {
		all = append(all, variation{axis, value, llc, flags})
	}
	if flags.SPIRV() {
		levels = []string{"-O0", "-O2"}
	} else {
		for _, cpu := range cpus {
			if other := flags.WithCPU(cpu); runner.Plain(llc, other).Wave(c.Func) != c.wave() {
				add("cpu", cpu, other.With(llvmbridge.Wave64))
			} else {
				add("cpu", cpu, other)
			}
		}
		if flags.GlobalISel() {
			add("selector", "SelectionDAG", flags.Without(llvmbridge.GlobalISel, llvmbridge.NewRegBank))
			add("selector", "GlobalISel", flags)
		} else {
			add("selector", "SelectionDAG", flags)
			add("selector", "GlobalISel", flags.Without(llvmbridge.GlobalISel).With(llvmbridge.GlobalISel))
		}
	}
	for _, level := range levels {
		add("level", level, flags.Without("O").With(level))
	}
	return all
}

// vary gives a reproducer's result in a variation, which has no verdict if it cannot run there.
func (w *Worker) vary(ctx context.Context, r *Reduced, v variation) (result runner.Result, err error) {
	key := v.llc.Path + slices.Concat(llvmbridge.Flags{}, slices.Sorted(slices.Values(v.flags))).String()
	if result, tried := r.trials[key]; tried {
		return result, nil
	}
	target, err := runner.Plain(v.llc, v.flags).GenTarget(ctx)
	if err == nil && (v.axis != "cpu" && v.axis != "version" || gen.Fits(r.Func, target)) {
		result, err = w.under(ctx, r.Case, v.llc, v.flags)
	}
	if r.trials == nil {
		r.trials = map[string]runner.Result{}
	}
	r.trials[key] = result
	return result, err
}

// Survey adds what takes many runs of llc: the verifier's opinion, the other CPUs, selectors, levels
// and versions where the bug shows, and the Go passes that repair it.
func (w *Worker) Survey(ctx context.Context, r *Reduced, installed []*llvmbridge.LLC) (err error) {
	llc, flags := r.Pipeline.LLC, r.Pipeline.Flags
	if r.Finding.Assembly != "" && !flags.SPIRV() {
		verified, err := w.under(ctx, r.Case, llc, flags.With(llvmbridge.Verify))
		if err != nil {
			return err
		}
		if verified.Verdict == oracle.Invalid && verified.Failure != nil {
			r.Finding.Verifier = verified.Failure.Message
		}
	}
	cpus := runner.MainCPUs
	if flags.CPU() != "" && !slices.Contains(cpus, flags.CPU()) {
		cpus = append([]string{flags.CPU()}, cpus...)
	}
	all := append(variations(r.Case, cpus, []string{"-O0", "-O1", "-O2", "-O3"}), variation{"version", llc.Version, llc, flags})
	for _, other := range installed {
		if other.Version != llc.Version {
			all = append(all, variation{"version", other.Version, other, flags})
		}
	}
	for _, v := range all {
		if result, err := w.vary(ctx, r, v); err != nil {
			return err
		} else if result.Verdict != "" {
			r.Finding.Spread = append(r.Finding.Spread, corpus.Trial{Axis: v.axis, Value: v.value, Verdict: string(result.Verdict)})
		}
	}
	if r.Pipeline.Pass == nil {
		r.Finding.RepairedBy, err = w.repairs(ctx, r.Case)
	}
	return err
}

// repairs names the Go passes with which a reproducer comes out right.
func (w *Worker) repairs(ctx context.Context, c *Case) (names []string, err error) {
	for _, p := range passes.All() {
		with := *c
		with.Pipeline.Pass = &p
		result, err := w.under(ctx, &with, c.Pipeline.LLC, c.Pipeline.Flags)
		if err != nil {
			return nil, err
		}
		if result.Fired > 0 && result.Verdict == oracle.Match {
			names = append(names, p.Name)
		}
	}
	return names, nil
}
