package campaign

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

// option is one value on one axis of the matrix, with its weight before steering.
type option struct {
	name   string
	flags  llvmbridge.Flags
	weight float64
}

// The axes besides the CPU. Most combines run from -O1 up, but -O0 has selection paths of its own.
var (
	amdgcnLevels = []option{plain("-O0", 24), plain("-O1", 10), plain("-O2", 46), plain("-O3", 20)}
	spirvLevels  = []option{plain("-O0", 50), plain("-O2", 50)}
	// With this one llc has bitreverse, but keeps odd widths as they are and refuses most of them.
	extensions = []option{{"core", nil, 92}, {"bit instructions", llvmbridge.Flags{"-spirv-ext=+SPV_KHR_bit_instructions"}, 8}}
	selectors  = []option{
		{"SelectionDAG", nil, 64},
		{"GlobalISel", llvmbridge.Flags{llvmbridge.GlobalISel}, 30},
		{"new-reg-bank-select", llvmbridge.Flags{llvmbridge.GlobalISel, llvmbridge.NewRegBank}, 6},
	}
	waves    = []option{{"wave32", nil, 70}, {"wave64", llvmbridge.Flags{llvmbridge.Wave64}, 30}}
	halves   = []option{{"true16", llvmbridge.Flags{"-mattr=+real-true16"}, 50}, {"fake16", llvmbridge.Flags{"-mattr=-real-true16"}, 50}}
	scans    = []option{{"iterative scans", nil, 75}, {"DPP scans", llvmbridge.Flags{"-amdgpu-atomic-optimizer-strategy=DPP"}, 25}}
	middle   = []option{{"llc alone", nil, 94}, {"opt", llvmbridge.ForOpt("-O2"), 6}}
	verified = []option{{"unverified", nil, 15}, {"verified", llvmbridge.Flags{llvmbridge.Verify}, 1}} // it doubles llc's time
	// Passes and features that are off by default. Other schedules also mean other registers, waits and hazards.
	tunings = []option{
		{"untuned", nil, 85},
		plain("-amdgpu-lower-module-lds-strategy=table", 1), plain("-amdgpu-kernarg-preload-count=8", 1), plain("-amdgpu-s-branch-bits=6", 1),
		plain("-amdgpu-ir-lower-kernel-arguments=0", 1), plain("-amdgpu-codegenprepare-disable-idiv-expansion", 1),
		plain("-amdgpu-codegenprepare-expand-div64", 1), plain("-amdgpu-use-divergent-register-indexing", 1), plain("-amdgpu-spill-sgpr-to-vgpr=0", 1),
		plain("-mattr=+enable-flat-scratch", 1), plain("-mattr=+precise-memory", 1), plain("-amdgpu-sched-strategy=iterative-maxocc", 1),
		plain("-amdgpu-sched-strategy=max-ilp", 1), plain("-amdgpu-sched-strategy=max-memory-clause", 1),
		plain("-amdgpu-sched-strategy=iterative-ilp", 1), plain("-amdgpu-sched-strategy=iterative-minreg", 1),
		plain("-amdgpu-early-ifcvt", 1), plain("-amdgpu-set-wave-priority", 1), plain("-amdgpu-use-amdgpu-trackers", 1),
	}
)

const (
	mainCPUWeight  = 10.0
	siblingsWeight = 8.0 // shared among them
)

var spirvCPUs = []option{
	{"spirv64", llvmbridge.Flags{"-mtriple=" + llvmbridge.SPIRV64}, 30},
	{"spirv32", llvmbridge.Flags{"-mtriple=" + llvmbridge.SPIRV32}, 10},
}

func plain(flag string, weight float64) option { return option{flag, llvmbridge.Flags{flag}, weight} }

func amdgcnCPU(name string, weight float64) option {
	return option{name, llvmbridge.Flags{"-mtriple=" + llvmbridge.AMDHSA, "-mcpu=" + name}, weight}
}

// allCPUs are the default matrix's: gfx9 and later, and SPIR-V.
func allCPUs() (all []option) {
	cpus := slices.DeleteFunc(amdgcn.CPUs(), func(cpu amdgcn.CPU) bool { return cpu.Major < 9 })
	for _, cpu := range cpus {
		if slices.Contains(runner.MainCPUs, cpu.Name) {
			all = append(all, amdgcnCPU(cpu.Name, mainCPUWeight))
		} else {
			all = append(all, amdgcnCPU(cpu.Name, siblingsWeight/float64(len(cpus)-len(runner.MainCPUs))))
		}
	}
	return append(all, spirvCPUs...)
}

func namedCPU(name string) (option, error) {
	if i := slices.IndexFunc(spirvCPUs, func(o option) bool { return o.name == name }); i >= 0 {
		return option{name, spirvCPUs[i].flags, 1}, nil
	}
	if _, known := amdgcn.Lookup(name); !known {
		return option{}, errors.WithHintf(errors.Newf("unknown CPU %q", name),
			"wavefuzz simulates %s and their siblings, spirv64 and spirv32. 'wavefuzz doctor' lists them all.", strings.Join(runner.MainCPUs, ", "))
	}
	return amdgcnCPU(name, 1), nil
}

// Pin completes a user's flags to one configuration: on cpu, unless they name a target themselves.
func Pin(flags llvmbridge.Flags, cpu string) (llvmbridge.Flags, error) {
	if flags.SPIRV() {
		return flags, nil
	}
	target, err := namedCPU(cmp.Or(flags.CPU(), cpu))
	if err != nil || flags.Arch() != "" && flags.CPU() != "" {
		return flags, err
	}
	if flags.Arch() != "" {
		target.flags = target.flags.Without("mtriple")
	}
	return target.flags.With(flags.Without("mcpu")...), nil
}

// matrix is the configurations that a campaign draws from.
type matrix struct {
	llcs []*llvmbridge.LLC
	// baseline must have whatever is drawn.
	baseline *llvmbridge.LLC
	// targets are CPUs, or if pinned, whole configurations.
	targets []option
	pinned  bool
	verify  bool

	mu sync.Mutex
	// leftOut has the reason for what could not be used, and lost says that only the baseline could.
	leftOut map[string]string
	lost    map[string]bool
}

func newMatrix(ctx context.Context, o *Options) (*matrix, error) {
	m := &matrix{llcs: o.LLCs, baseline: o.Baseline, pinned: len(o.Flags) > 0, verify: o.Verify, leftOut: map[string]string{}, lost: map[string]bool{}}
	for _, file := range o.From {
		for _, d := range file.Module.Definitions {
			if d.Func == nil {
				m.leaveOut(file.Name+": @"+d.Name, d.Err.Error())
			}
		}
	}
	cpus := o.CPUs
	if m.pinned && len(cpus) == 0 {
		cpus = runner.MainCPUs[:1]
	}
	for _, name := range cpus {
		target, err := namedCPU(name)
		if err == nil && m.pinned {
			target.flags, err = Pin(o.Flags, name)
		}
		if err == nil {
			err = m.probe(ctx, target.flags)
		}
		if err != nil {
			return nil, err
		}
		m.targets = append(m.targets, target)
	}
	if len(m.targets) == 0 {
		m.takeRuns(ctx, o.From)
	}
	if len(m.targets) > 0 {
		return m, ctx.Err()
	}
	m.targets = allCPUs()
	var first error
	for _, target := range m.targets {
		pipelines, err := m.pipelines(ctx, target.name, target.flags)
		if len(pipelines) > 0 || err != nil {
			return m, err
		}
		first = cmp.Or(first, errors.Newf("for %s, %s", target.name, m.leftOut[target.name]))
	}
	return nil, errors.WithHint(errors.Wrap(first, "there is no target that wavefuzz simulates and these llcs compile for"), "See 'wavefuzz doctor'.")
}

// takeRuns pins the configurations of some files' RUN lines.
func (m *matrix) takeRuns(ctx context.Context, files []*source.File) {
	for _, file := range files {
		for _, line := range file.NotRun {
			m.leaveOut(fmt.Sprintf("%s:%d", file.Name, line.Line), line.Why)
		}
		for _, flags := range file.Runs {
			_, err := namedCPU(flags.CPU())
			if err == nil {
				err = m.probe(ctx, flags)
			}
			if err != nil {
				m.leaveOut(flags.String(), err.Error())
			} else {
				m.targets, m.pinned = append(m.targets, option{flags.String(), flags, 1}), true
			}
		}
	}
}

func (m *matrix) leaveOut(what, why string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.leftOut[what] = why
}

// record notes what has been left out.
func (m *matrix) record(c *corpus.Campaign) {
	m.mu.Lock()
	defer m.mu.Unlock()
	part := corpus.Campaign{LeftOut: m.leftOut}
	if m.baseline != nil {
		part.Comparison = &corpus.Comparison{LostTargets: slices.Collect(maps.Keys(m.lost))}
	}
	c.Add(&part)
}

// probe makes sure that some llc, and the baseline, take the flags, and that none hangs.
func (m *matrix) probe(ctx context.Context, flags llvmbridge.Flags) (err error) {
	usable := false
	for _, llc := range m.llcs {
		if _, err = runner.Plain(llc, flags).Probe(ctx); err != nil && !errors.Is(err, llvmbridge.ErrUnknownTarget) {
			return err
		}
		usable = usable || err == nil
	}
	if !usable {
		return err
	}
	if m.baseline == nil {
		return nil
	}
	_, err = runner.Plain(m.baseline, flags).Probe(ctx)
	return err
}

// lacks says why an llc cannot compile with some flags, or is nil.
func (m *matrix) lacks(ctx context.Context, llc *llvmbridge.LLC, flags llvmbridge.Flags) (why, err error) {
	p := runner.Plain(llc, flags)
	if m.pinned {
		if _, err = p.Probe(ctx); errors.Is(err, llvmbridge.ErrUnknownTarget) {
			return err, nil
		}
		return nil, err
	}
	if strings.Contains(flags.Features(), "true16") {
		if has, err := llc.HasTrue16(ctx); !has {
			return errors.Newf("%s does not use 16-bit registers yet", llc), err
		}
	}
	return p.Lacks(ctx)
}

// pipelines has one for each llc that can compile with the flags, or none if the baseline cannot.
// name is the option that they end with.
func (m *matrix) pipelines(ctx context.Context, name string, flags llvmbridge.Flags) (pipelines []runner.Pipeline, err error) {
	for _, llc := range slices.Concat([]*llvmbridge.LLC{m.baseline}, m.llcs) {
		if llc == nil {
			continue
		}
		why, err := m.lacks(ctx, llc, flags)
		if err != nil {
			return nil, err
		}
		switch {
		case why != nil && llc == m.baseline:
			m.leaveOut(name, why.Error())
			return nil, nil
		case why != nil:
			m.leaveOut(name, why.Error())
			// Having no such CPU is another matter than failing on it.
			if m.baseline != nil && errors.Is(why, llvmbridge.ErrUnknownTarget) && !flags.On(llvmbridge.NewRegBank) {
				m.mu.Lock()
				m.lost[name] = true
				m.mu.Unlock()
			}
		case llc != m.baseline:
			pipelines = append(pipelines, runner.Plain(llc, flags))
		}
	}
	return pipelines, nil
}

// draw picks a configuration, and returns the names of the options that it took.
func (m *matrix) draw(ctx context.Context, rng *rand.Rand, steer steering) (pipelines []runner.Pipeline, taken []string, err error) {
	var flags llvmbridge.Flags
	take := func(axis []option) {
		o := weighted(rng, axis, steer)
		if with, failed := m.pipelines(ctx, o.name, flags.With(o.flags...)); failed != nil {
			err = failed
		} else if len(with) > 0 { // else no llc has the option, and we go without it
			pipelines, flags, taken = with, flags.With(o.flags...), append(taken, o.name)
		}
	}
	for pipelines == nil { // newMatrix has seen that some target will do
		if take(m.targets); err != nil {
			return nil, nil, err
		}
	}
	cpu, _ := amdgcn.Lookup(flags.CPU())
	switch {
	case m.pinned:
	case flags.SPIRV():
		take(spirvLevels)
		take(extensions)
	default:
		take(amdgcnLevels)
		take(selectors)
		take(scans)
		if len(cpu.Waves) > 1 {
			take(waves)
		}
		if cpu.Major >= 11 {
			take(halves)
		}
		take(middle)
		take(tunings)
	}
	// spirv-val is SPIR-V's verifier, and it always runs.
	if !flags.SPIRV() && (m.verify || !m.pinned && weighted(rng, verified, unsteered).flags != nil) {
		for i := range pipelines {
			pipelines[i].Config = pipelines[i].With(llvmbridge.Verify)
		}
	}
	return pipelines, taken, err
}

func weighted(rng *rand.Rand, options []option, steer steering) option {
	total := 0.0
	for _, o := range options {
		total += o.weight * steer(o.name)
	}
	at := rng.Float64() * total
	for _, o := range options {
		if at -= o.weight * steer(o.name); at < 0 {
			return o
		}
	}
	return options[len(options)-1]
}
