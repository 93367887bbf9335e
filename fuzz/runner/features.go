package runner

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

// GenTarget is what a kernel may use that this pipeline's llc, and each of the others, is to compile.
func (p Pipeline) GenTarget(ctx context.Context, others ...*llvmbridge.LLC) (gen.Target, error) {
	t := p.Target()
	cpu, _ := amdgcn.Lookup(t.CPU)
	target := gen.Target{SPIRV: t.SPIRV, Wave: t.Wave, Dot: cpu.Dot, Generation: cpu.Major, GlobalISel: p.Flags.GlobalISel()}
	for _, llc := range append([]*llvmbridge.LLC{p.LLC}, others...) {
		lacks, err := Lacks(ctx, llc)
		if err != nil {
			return target, err
		}
		target.Lacks |= lacks
	}
	return target, nil
}

var lacking = struct {
	sync.Mutex
	byPath map[string]ir.Features
}{byPath: map[string]ir.Features{"": ir.AllFeatures}}

// Lacks asks an llc, once, which optional parts of the IR it lacks. One without a path lacks them all.
func Lacks(ctx context.Context, llc *llvmbridge.LLC) (ir.Features, error) {
	lacking.Lock()
	defer lacking.Unlock()
	lacks, known := lacking.byPath[llc.Path]
	if known {
		return lacks, nil
	}
	for stage, ask := range [...]question{ir.Declared: undeclared, ir.Parsed: unparsed, ir.Compiled: uncompiled} {
		probes := slices.DeleteFunc(ir.Probes(), func(p ir.Probe) bool { return p.Shows != ir.Stage(stage) })
		for i, p := range probes {
			p.Func.Name += strconv.Itoa(i)
		}
		some, err := ask(ctx, llc, probes)
		if err != nil {
			return 0, err
		}
		lacks |= some
	}
	lacking.byPath[llc.Path] = lacks
	return lacks, nil
}

// A question gives the features of the probes that an llc fails.
type question func(context.Context, *llvmbridge.LLC, []ir.Probe) (ir.Features, error)

func printProbes(probes []ir.Probe) []byte {
	funcs := make([]*ir.Func, len(probes))
	for i, p := range probes {
		funcs[i] = p.Func
	}
	return ir.Print(ir.AMDGCN, funcs...)
}

var declaration = regexp.MustCompile(`(?m)^declare .*`)

func undeclared(ctx context.Context, llc *llvmbridge.LLC, probes []ir.Probe) (lacks ir.Features, err error) {
	lines := make([]string, len(probes))
	for i, p := range probes {
		lines[i] = declaration.FindString(p.Func.String())
	}
	unknown, err := llc.UnknownIntrinsics(ctx, lines)
	for i, p := range probes {
		if unknown[lines[i]] {
			lacks |= p.Feature
		}
	}
	return lacks, err
}

// unparsed starts a current llc once, and an older one once more for each probe.
func unparsed(ctx context.Context, llc *llvmbridge.LLC, probes []ir.Probe) (lacks ir.Features, err error) {
	if ok, err := llc.Accepts(ctx, string(printProbes(probes))); ok || err != nil {
		return 0, err
	}
	for _, p := range probes {
		ok, err := llc.Accepts(ctx, p.Func.String())
		if err != nil {
			return 0, err
		}
		if !ok {
			lacks |= p.Feature
		}
	}
	return lacks, nil
}

func uncompiled(ctx context.Context, llc *llvmbridge.LLC, probes []ir.Probe) (lacks ir.Features, err error) {
	if !llc.AMDGCN {
		return 0, nil
	}
	batch := llvmbridge.Batch{Config: llvmbridge.Config{LLC: llc, Flags: llvmbridge.Flags{"-mtriple=" + llvmbridge.AMDHSA, "-mcpu=" + MainCPUs[0]}}}
	batch.Tests, batch.Stages = len(probes), []llvmbridge.Stage{llvmbridge.Whole()}
	batch.Uses = func(i int, function string) bool { return function == probes[i].Func.Name }
	batch.Module = func(some []int) []byte {
		var picked []ir.Probe
		for _, i := range some {
			picked = append(picked, probes[i])
		}
		return printProbes(picked)
	}
	compiled, err := batch.Compile(ctx)
	for i, c := range compiled {
		if c.Failure != nil {
			lacks |= probes[i].Feature
		}
	}
	return lacks, err
}
