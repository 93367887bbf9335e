// Package trial joins llc, the Go passes and the oracle: it builds functions in one setup, and
// judges the builds.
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

// Flags that wavefuzz sets itself.
const (
	Verify     = "-verify-machineinstrs"
	GlobalISel = "-global-isel"
	NewRegBank = "-new-reg-bank-select"
	Wave64     = "-mattr=+wavefrontsize64"
)

// Setup is one way to compile: an llc, its flags, and perhaps a Go pass.
type Setup struct {
	llvmbridge.Config
	Pass *passes.Pass

	stage      string
	passConfig passes.Config
}

// Plain is a setup with no Go pass.
func Plain(llc *llvmbridge.LLC, flags llvmbridge.Flags) Setup {
	return Setup{Config: llvmbridge.Config{LLC: llc, Flags: flags}}
}

// WithoutPass is llc alone.
func (s Setup) WithoutPass() Setup { return Setup{Config: s.Config} }

// SkipError says why a Go pass does not apply to a setup.
type SkipError struct{ Why string }

func (e *SkipError) Error() string { return e.Why }

// WithPass adds a Go pass, unless that is nil. The error is a *SkipError if it does not apply.
func (s Setup) WithPass(ctx context.Context, p *passes.Pass) (Setup, error) {
	if p == nil {
		return s, nil
	}
	s.Pass = p
	s.passConfig = passes.Config{SPIRV: s.Flags.SPIRV(), GlobalISel: s.Flags.GlobalISel(), Wave: s.Target().Wave, Opt: s.Flags.Opt()}
	var err error
	if s.passConfig.Pipeline, err = s.Probe(ctx); err != nil {
		return s, err
	}
	if s.stage, err = p.Stage(s.passConfig); err != nil {
		return s, &SkipError{err.Error()}
	}
	return s, nil
}

// For tells the Go pass which of a file's functions have a wave size of their own.
func (s Setup) For(defs []ir.Definition) Setup {
	s.passConfig.OwnWave = map[string]int{}
	for _, d := range defs {
		s.passConfig.OwnWave[d.Name] = s.targetOf(d).Wave
	}
	return s
}

// Skipped gives the reason in a *SkipError.
func Skipped(err error) (why string, ok bool) {
	var skip *SkipError
	if !errors.As(err, &skip) {
		return "", false
	}
	return skip.Why, true
}

// RoundTrip stops and resumes llc where s's pass would, but edits nothing.
func (s Setup) RoundTrip() Setup {
	idle := *s.Pass
	if idle.MIR == nil {
		return s.WithoutPass()
	}
	idle.MIR = func(*mir.Function) int { return 0 }
	s.Pass = &idle
	return s
}

// Target is the machine that the setup compiles for.
func (s Setup) Target() oracle.Target { return s.targetOf(ir.Definition{}) }

// targetOf lets a function's attributes beat the flags, as llc does.
func (s Setup) targetOf(d ir.Definition) oracle.Target {
	t := oracle.Target{SPIRV: s.Flags.SPIRV(), CPU: s.Flags.CPU(), Wave: ir.MaxLanes}
	if t.SPIRV {
		return t
	}
	features := s.Flags.Features()
	if d.CPU != "" {
		t.CPU = d.CPU
	}
	if d.Features != "" {
		features = d.Features
	}
	t.FlatScratch = strings.Contains(features, "+enable-flat-scratch")
	t.InReg = map[int]string{16: "v0", 17: "v0", 18: "s6", 19: "s6"}[s.LLC.Major]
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
func (s Setup) Wave(f *ir.Func) int { return waveFor(f, s.Target()) }

// Dialect is how IR is spelled for the setup.
func (s Setup) Dialect() ir.Dialect {
	switch {
	case s.Flags.Arch() == "spirv32":
		return ir.SPIRV32
	case s.Flags.SPIRV():
		return ir.SPIRV64
	}
	return ir.AMDGCN
}

// Selector names the instruction selector.
func (s Setup) Selector() string {
	switch {
	case s.Flags.SPIRV():
		return "SPIR-V"
	case s.Flags.GlobalISel() && s.Flags.On(NewRegBank[1:]):
		return "GlobalISel+new-reg-bank-select"
	case s.Flags.GlobalISel():
		return "GlobalISel"
	}
	return "SelectionDAG"
}

// Fits reports whether a launch from a file suits f's parameters and the wave.
func Fits(l *ir.Launch, f *ir.Func, wave int) bool {
	if l.Items() > wave || len(l.Args) != len(f.Params) {
		return false
	}
	for i, p := range f.Params {
		size := p.Type.Size()
		if f.PerLane(i) {
			size *= ir.MaxLanes
		}
		if !p.Type.IsPtr() && len(l.Args[i]) != size {
			return false
		}
	}
	return true
}

// MainCPUs stand for their generations. Their siblings differ little.
var MainCPUs = []string{"gfx900", "gfx906", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1200"}

// HasTarget reports whether llc knows the backend, CPU and features, without compiling anything.
func (s Setup) HasTarget(ctx context.Context) (bool, error) {
	if s.Flags.SPIRV() || !s.LLC.AMDGCN {
		return s.Flags.SPIRV() && s.LLC.SPIRV, nil
	}
	known, err := s.LLC.Knows(ctx)
	for feature := range strings.SplitSeq(s.Flags.Features(), ",") {
		if feature != "" && !known[strings.TrimLeft(feature, "+-")] {
			return false, err
		}
	}
	const firstWithNewRegBank = 22
	return known[s.Flags.CPU()] && (!s.Flags.On(NewRegBank[1:]) || s.LLC.Major >= firstWithNewRegBank), err
}
