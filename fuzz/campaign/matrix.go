package campaign

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

// option is one value on one axis of the matrix, with its weight before feedback.
type option struct {
	name   string
	flags  llvmbridge.Flags
	weight float64
}

// The axes besides the CPU. Most combines run from -O1 up, but -O0 has selection paths of its own.
var (
	amdgcnLevels = []option{level("-O0", 24), level("-O1", 10), level("-O2", 46), level("-O3", 20)}
	spirvLevels  = []option{level("-O0", 50), level("-O2", 50)}
	// With this one llc has bitreverse, but keeps odd widths as they are and refuses most of them.
	extensions = []option{{"core", nil, 92}, {"bit instructions", llvmbridge.Flags{"-spirv-ext=+SPV_KHR_bit_instructions"}, 8}}
	selectors  = []option{
		{"SelectionDAG", nil, 64},
		{"GlobalISel", llvmbridge.Flags{runner.GlobalISel}, 30},
		{"new-reg-bank-select", llvmbridge.Flags{runner.GlobalISel, runner.NewRegBank}, 6},
	}
	waves    = []option{{"wave32", nil, 70}, {"wave64", llvmbridge.Flags{runner.Wave64}, 30}}
	halves   = []option{{"true16", llvmbridge.Flags{"-mattr=+real-true16"}, 50}, {"fake16", llvmbridge.Flags{"-mattr=-real-true16"}, 50}}
	verified = []option{{"unverified", nil, 15}, {"verified", llvmbridge.Flags{runner.Verify}, 1}} // it doubles llc's time
)

const (
	mainCPUWeight  = 10.0
	siblingsWeight = 8.0 // shared among them
	// Before this version, true 16-bit code generation was work in progress.
	firstWithTrue16 = 22
)

var spirvCPUs = []option{
	{"spirv64", llvmbridge.Flags{"-mtriple=" + llvmbridge.SPIRV64}, 30},
	{"spirv32", llvmbridge.Flags{"-mtriple=" + llvmbridge.SPIRV32}, 10},
}

func level(flag string, weight float64) option { return option{flag, llvmbridge.Flags{flag}, weight} }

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
	if own, given := flags.Value("mcpu"); given {
		cpu = own
	}
	target, err := namedCPU(cpu)
	if err != nil {
		return nil, err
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
}

func newMatrix(ctx context.Context, o *Options) (*matrix, error) {
	m := &matrix{llcs: o.LLCs, baseline: o.Baseline, pinned: len(o.Flags) > 0, verify: o.Verify}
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
	if len(m.targets) > 0 {
		return m, nil
	}
	for _, file := range o.From {
		for _, flags := range file.Runs {
			if _, err := namedCPU(flags.CPU()); err == nil && m.probe(ctx, flags) == nil {
				m.targets, m.pinned = append(m.targets, option{flags.String(), flags, 1}), true
			}
		}
	}
	if len(m.targets) > 0 {
		return m, nil
	}
	for _, target := range allCPUs() {
		setups, err := m.setups(ctx, target.flags)
		if err != nil {
			return nil, err
		}
		if len(setups) > 0 {
			m.targets = append(m.targets, target)
		}
	}
	if len(m.targets) == 0 {
		return nil, errors.WithHint(errors.New("no CPU that wavefuzz simulates is known to both the llc and its baseline"), "See 'wavefuzz doctor'.")
	}
	return m, m.probe(ctx, m.targets[0].flags)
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

// setups has one for each llc that knows the flags, or none if the baseline does not.
func (m *matrix) setups(ctx context.Context, flags llvmbridge.Flags) (setups []runner.Setup, err error) {
	has := func(llc *llvmbridge.LLC) bool {
		var ok bool
		switch setup := runner.Plain(llc, flags); {
		case err != nil:
		case m.pinned:
			_, unknown := setup.Probe(ctx)
			ok, err = unknown == nil, ctx.Err()
		default:
			ok, err = setup.HasTarget(ctx)
			ok = ok && (llc.Major >= firstWithTrue16 || !strings.Contains(flags.Features(), "true16"))
		}
		return ok
	}
	if m.baseline != nil && !has(m.baseline) {
		return nil, err
	}
	for _, llc := range m.llcs {
		if has(llc) {
			setups = append(setups, runner.Plain(llc, flags))
		}
	}
	return setups, err
}

// draw picks a configuration, and returns the names of the options that it took. scale gives
// feedback's factor for an option.
func (m *matrix) draw(ctx context.Context, rng *rand.Rand, scale func(name string) float64) (setups []runner.Setup, taken []string, err error) {
	var flags llvmbridge.Flags
	take := func(axis []option, scale func(string) float64) {
		o := weighted(rng, axis, scale)
		if with, failed := m.setups(ctx, flags.With(o.flags...)); failed != nil {
			err = failed
		} else if len(with) > 0 { // else no llc has the option, and we go without it
			setups, flags, taken = with, flags.With(o.flags...), append(taken, o.name)
		}
	}
	take(m.targets, scale)
	cpu, _ := amdgcn.Lookup(flags.CPU())
	switch {
	case m.pinned:
	case flags.SPIRV():
		take(spirvLevels, scale)
		take(extensions, scale)
	default:
		take(amdgcnLevels, scale)
		take(selectors, scale)
		if len(cpu.Waves) > 1 {
			take(waves, scale)
		}
		if cpu.Major >= 11 {
			take(halves, scale)
		}
	}
	// spirv-val is SPIR-V's verifier, and it always runs.
	if !flags.SPIRV() && (m.verify || !m.pinned && weighted(rng, verified, unscaled).flags != nil) {
		for i := range setups {
			setups[i].Config = setups[i].With(runner.Verify)
		}
	}
	return setups, taken, err
}

func unscaled(string) float64 { return 1 }

func weighted(rng *rand.Rand, options []option, scale func(name string) float64) option {
	total := 0.0
	for _, o := range options {
		total += o.weight * scale(o.name)
	}
	at := rng.Float64() * total
	for _, o := range options {
		if at -= o.weight * scale(o.name); at < 0 {
			return o
		}
	}
	return options[len(options)-1]
}
