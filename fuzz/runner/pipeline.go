// Package runner is the one executor: it takes tests through a pipeline of stages, runs the code, and
// has the oracle judge it. The campaign, check, triage and the native targets all call Executor.Run.
package runner

import (
	"context"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
	"github.com/wavefuzz/wavefuzz/passes"
	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// Pipeline is one way to compile: an llc, its flags, and perhaps a Go pass.
type Pipeline struct {
	llvmbridge.Config
	Pass *passes.Pass
	// Before and After are functions that each test must have around it in a module of its own.
	Before, After []*ir.Func
	// Assemble has llvm-mc read the code back. That is always done for a Source, and under the machine verifier.
	Assemble bool

	stage      string
	passConfig passes.Config
}

// Plain is a pipeline with no Go pass.
func Plain(llc *llvmbridge.LLC, flags llvmbridge.Flags) Pipeline {
	return Pipeline{Config: llvmbridge.Config{LLC: llc, Flags: flags}}
}

// WithoutPass is llc alone.
func (p Pipeline) WithoutPass() Pipeline {
	return Pipeline{Config: p.Config, Before: p.Before, After: p.After, Assemble: p.Assemble}
}

// On is p with another llc or other flags. The error is a *SkipError if its Go pass does not apply there.
func (p Pipeline) On(ctx context.Context, llc *llvmbridge.LLC, flags llvmbridge.Flags) (Pipeline, error) {
	p.Config = llvmbridge.Config{LLC: llc, Flags: flags}
	return p.WithPass(ctx, p.Pass)
}

// HasNeighbors reports whether tests are compiled beside other functions.
func (p Pipeline) HasNeighbors() bool { return len(p.Before)+len(p.After) > 0 }

// SkipError says why a Go pass does not apply to a pipeline.
type SkipError struct{ Why string }

func (e *SkipError) Error() string { return e.Why }

// WithPass adds a Go pass, unless that is nil. The error is a *SkipError if it does not apply.
func (p Pipeline) WithPass(ctx context.Context, pass *passes.Pass) (Pipeline, error) {
	if pass == nil {
		return p, nil
	}
	p.Pass = pass
	p.passConfig = passes.Config{SPIRV: p.Flags.SPIRV(), GlobalISel: p.Flags.GlobalISel(), Wave: p.Target().Wave, Opt: p.Flags.Opt()}
	var err error
	if pass.MIR != nil {
		if p.passConfig.Pipeline, err = p.Probe(ctx); errors.Is(err, llvmbridge.ErrUnknownTarget) {
			return p, &SkipError{err.Error()}
		} else if err != nil {
			return p, err
		} else if len(p.passConfig.Pipeline) == 0 {
			return p, &SkipError{"llc lists no passes under -debug-pass=Arguments, so there is none to stop at"}
		}
	}
	if p.stage, err = pass.Stage(p.passConfig); err != nil {
		return p, &SkipError{err.Error()}
	}
	return p, nil
}

// Skipped gives the reason in a *SkipError.
func Skipped(err error) (why string, ok bool) {
	var skip *SkipError
	if !errors.As(err, &skip) {
		return "", false
	}
	return skip.Why, true
}

// RoundTrip stops and resumes llc where p's pass would, but edits nothing.
func (p Pipeline) RoundTrip() Pipeline {
	idle := *p.Pass
	if idle.MIR == nil {
		return p.WithoutPass()
	}
	idle.MIR = func(*mir.Function) int { return 0 }
	p.Pass = &idle
	return p
}

// Target is the machine that the pipeline compiles for.
func (p Pipeline) Target() oracle.Target { return p.targetOf(ir.Definition{}) }

// targetOf lets a function's attributes beat the flags, as llc does.
func (p Pipeline) targetOf(d ir.Definition) oracle.Target {
	t := oracle.Target{SPIRV: p.Flags.SPIRV(), Target: amdgcn.Target{CPU: p.Flags.CPU(), Wave: ir.MaxLanes}}
	if t.SPIRV {
		return t
	}
	features := p.Flags.Features()
	if t.AssemblyParams = d.AssemblyParams; d.CPU != "" {
		t.CPU, t.OwnCPU = d.CPU, true
	}
	if d.Features != "" {
		features = d.Features
	}
	t.FlatScratch, t.ArchitectedSGPRs = strings.Contains(features, "+enable-flat-scratch"), strings.Contains(features, "+architected-sgprs")
	if cpu, known := amdgcn.Lookup(t.CPU); known && !strings.Contains(features, "+wavefrontsize64") {
		t.Wave = cpu.Waves[0]
	}
	return t
}

// waveFor is the wave size to run f with. SPIR-V leaves it to us, so it suits f's ballots.
func waveFor(f *ir.Func, t oracle.Target) int {
	if t.SPIRV && f != nil {
		for v := range f.Values {
			if v.Op == ir.Ballot && v.Type == ir.I32 {
				return 32
			}
		}
	}
	return t.Wave
}

// Wave is the wave size that f runs with.
func (p Pipeline) Wave(f *ir.Func) int { return waveFor(f, p.Target()) }

// Dialect is how IR is spelled for the pipeline.
func (p Pipeline) Dialect() ir.Dialect {
	switch {
	case p.Flags.Arch() == "spirv32":
		return ir.SPIRV32
	case p.Flags.SPIRV():
		return ir.SPIRV64
	}
	return ir.AMDGCN
}

// Selector names the instruction selector.
func (p Pipeline) Selector() string {
	switch {
	case p.Flags.SPIRV():
		return "SPIR-V"
	case p.Flags.GlobalISel() && p.Flags.On(llvmbridge.NewRegBank):
		return "GlobalISel+new-reg-bank-select"
	case p.Flags.GlobalISel():
		return "GlobalISel"
	}
	return "SelectionDAG"
}

// MainCPUs stand for their generations. Their siblings differ little.
var MainCPUs = []string{"gfx900", "gfx906", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1200", "gfx1250"}
