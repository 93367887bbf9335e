package llvmbridge

import (
	"context"
	"strconv"
	"strings"
	"sync"

	"github.com/cockroachdb/errors"
)

// probeRun is llc's answer to one question, which is asked once.
type probeRun struct {
	mu sync.Mutex
	*process
}

// ask runs llc with just these arguments, unless it has done so before. A hang is an error.
func (l *LLC) ask(ctx context.Context, args Flags, input, about string) (*process, error) {
	l.mu.Lock()
	key := args.String() + "\n" + input
	if l.runs[key] == nil {
		l.runs[key] = &probeRun{}
	}
	run := l.runs[key]
	l.mu.Unlock()

	run.mu.Lock()
	defer run.mu.Unlock()
	if run.process == nil {
		var err error
		if run.process, err = (command{l.Path, args, []byte(input), l.Timeout, false}).runSurely(ctx); err != nil {
			return nil, err
		}
	}
	if run.stopped != "" {
		return nil, l.hung(about, run.process)
	}
	return run.process, nil
}

func (c Config) ask(ctx context.Context, input, about string) (*process, error) {
	args, err := c.arguments(ctx)
	if err != nil {
		return nil, err
	}
	return c.LLC.ask(ctx, args, input, about)
}

const listPasses = "-debug-pass=Arguments"

func emptyKernel(f Flags) string {
	if f.SPIRV() {
		return "define spir_kernel void @k() {\n  ret void\n}\n"
	}
	return "define amdgpu_kernel void @k() {\n  ret void\n}\n"
}

// ErrUnknownTarget marks a Probe that failed because this llc lacks a backend, CPU, feature or option.
var ErrUnknownTarget = errors.New("llc lacks the target")

// Probe compiles an empty kernel to see that llc takes the flags at their word, since an unknown
// CPU only draws a warning. It returns the pipeline's passes, or none if llc does not list them.
func (c Config) Probe(ctx context.Context) ([]string, error) {
	unknown := func(reason, hint string) error {
		return errors.Mark(errors.WithHint(errors.Newf("%s (LLVM %s) %s", c.LLC.Name, c.LLC.Version, reason), hint), ErrUnknownTarget)
	}
	if !c.hasBackend() {
		return nil, unknown("has no backend for "+strconv.Quote(c.Flags.Arch())+" that wavefuzz can test",
			"The targets are amdgcn, and from LLVM 20 spirv64 and spirv32. 'wavefuzz doctor' lists what each llc has.")
	}
	p, err := c.With(listPasses).ask(ctx, emptyKernel(c.Flags), "an empty kernel")
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(p.stderr) {
		if what, _, ok := strings.Cut(line, " for this target (ignoring"); ok {
			return nil, unknown("says: "+what, "'"+c.LLC.Name+" -mtriple=amdgcn -mcpu=help' lists its CPUs and features.")
		}
	}
	if p.failed() || len(p.stdout) == 0 {
		return nil, unknown("cannot compile an empty kernel with '"+c.Flags.String()+"': "+diagnose(p, c.Flags).Message,
			"Check the flags after '--'.")
	}
	if c.Flags.HasOpt() {
		err = c.probeOpt(ctx)
	}
	return p.pipeline(), err
}

func (c Config) hasBackend() bool {
	return c.Flags.SPIRV() && c.LLC.SPIRV || c.Flags.Arch() == "amdgcn" && c.LLC.AMDGCN
}

func (p *process) pipeline() (passes []string) {
	for line := range strings.Lines(p.stderr) {
		if list, ok := strings.CutPrefix(line, "Pass Arguments: "); ok {
			passes = append(passes, strings.Fields(strings.ReplaceAll(list, " -", " "))...)
		}
	}
	return passes
}

// Lists reports whether llc names the backend, the CPU and the features among those that it has.
func (c Config) Lists(ctx context.Context) (bool, error) {
	if !c.hasBackend() || c.Flags.SPIRV() {
		return c.hasBackend(), nil
	}
	known, err := c.LLC.Knows(ctx)
	for feature := range strings.SplitSeq(c.Flags.Features(), ",") {
		if feature != "" && !known[strings.TrimLeft(feature, "+-")] {
			return false, err
		}
	}
	return known[c.Flags.CPU()], err
}

// Lacks says why llc cannot compile for the target and the selector that the flags choose, or is nil.
// It leaves out the other flags, so that a campaign's many configurations take few probes.
func (c Config) Lacks(ctx context.Context) (why, err error) {
	if listed, err := c.Lists(ctx); err != nil {
		return nil, err
	} else if !listed {
		return errors.Newf("%s does not have it", c.LLC), nil
	}
	if c.Flags.HasOpt() {
		if path, err := c.LLC.ToolPath(ctx, Optimizer); path == "" {
			return errors.New(errNoOpt.Error()), err // unmarked: to lack opt is not to have lost a target
		}
	}
	for _, flag := range c.Flags {
		if !strings.HasPrefix(flag, "-amdgpu-") { // the backend's own options come and go
			continue
		}
		if _, err := (Config{LLC: c.LLC, Flags: plainTarget.With(flag)}).Probe(ctx); errors.Is(err, ErrUnknownTarget) {
			return errors.Newf("%s does not take %s", c.LLC, flag), nil
		}
	}
	probes := []Flags{c.Flags.Only("mtriple", "march", "mcpu")}
	if c.Flags.On(NewRegBank) {
		probes = append(probes, withNewRegBank)
	}
	for _, c.Flags = range probes {
		if _, err := c.Probe(ctx); errors.Is(err, ErrUnknownTarget) {
			return err, nil
		} else if err != nil {
			return nil, err
		}
	}
	return nil, nil
}
