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

// variation is a reproducer's setup with one thing changed.
type variation struct {
	axis, value string
	llc         *llvmbridge.LLC
	flags       llvmbridge.Flags
}

func variations(c *Case, installed []*llvmbridge.LLC) (all []variation) {
	llc, flags := c.Setup.LLC, c.Setup.Flags
	add := func(axis, value string, flags llvmbridge.Flags) {
		all = append(all, variation{axis, value, llc, flags})
	}
	levels := []string{"-O0", "-O1", "-O2", "-O3"}
	if flags.SPIRV() {
		levels = []string{"-O0", "-O2"}
	} else {
		cpus := runner.MainCPUs
		if !slices.Contains(cpus, flags.CPU()) {
			cpus = append([]string{flags.CPU()}, cpus...)
		}
		for _, cpu := range cpus {
			if other := flags.Without("mcpu").With("-mcpu=" + cpu); runner.Plain(llc, other).Wave(c.Func) != c.wave() {
				add("cpu", cpu, other.With(runner.Wave64))
			} else {
				add("cpu", cpu, other)
			}
		}
		for _, selector := range [][]string{nil, {runner.GlobalISel}} {
			other := flags.Without(runner.GlobalISel[1:], runner.NewRegBank[1:]).With(selector...)
			add("selector", runner.Plain(llc, other).Selector(), other)
		}
	}
	for _, level := range levels {
		add("level", level, flags.Without("O").With(level))
	}
	for _, other := range installed {
		all = append(all, variation{"version", other.Version, other, flags})
	}
	return all
}

// spread tries a reproducer on other CPUs, selectors, levels and versions.
func (b *Bench) spread(ctx context.Context, c *Case, installed []*llvmbridge.LLC) (trials []corpus.Trial, err error) {
	for _, v := range variations(c, installed) {
		setup := runner.Plain(v.llc, v.flags)
		if has, err := setup.HasTarget(ctx); err != nil {
			return nil, err
		} else if target, err := setup.GenTarget(ctx); err != nil || !has || !gen.Fits(c.Func, target) && v.axis != "level" && v.axis != "selector" {
			continue
		}
		verdict := c.Result.Verdict
		if v.llc.Path != c.Setup.LLC.Path || !slices.Equal(slices.Sorted(slices.Values(v.flags)), slices.Sorted(slices.Values(c.Setup.Flags))) {
			next, _, err := b.under(ctx, c, v.llc, v.flags)
			if err != nil {
				return nil, err
			}
			if next == nil {
				continue
			}
			verdict = next.Result.Verdict
		}
		trials = append(trials, corpus.Trial{Axis: v.axis, Value: v.value, Verdict: string(verdict)})
	}
	return trials, nil
}

// repairs names the Go passes with which a reproducer comes out right.
func (b *Bench) repairs(ctx context.Context, c *Case) (names []string, err error) {
	for _, p := range passes.All() {
		with := *c
		with.Setup.Pass = &p
		next, build, err := b.under(ctx, &with, c.Setup.LLC, c.Setup.Flags)
		if err != nil {
			return nil, err
		}
		if next != nil && build.Fired > 0 && next.Result.Verdict == oracle.Match {
			names = append(names, p.Name)
		}
	}
	return names, nil
}
