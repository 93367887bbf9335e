package llvmbridge

// What differs between LLVM versions. Each llc is asked what it does, since a build of trunk has the
// same version number for half a year.

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"
)

// After LLVM 22, a triple such as amdgpu9.0a-amd-amdhsa names the CPU.
const subarchPrefix = "amdgpu"

var (
	subarchName = regexp.MustCompile(`^amdgpu(\d+)(?:\.([0-9a-f]{2})|\.(\d))?$`)
	cpuName     = regexp.MustCompile(`^gfx(\d+)(?:([0-9a-f]{2})|(?:-(\d))?-generic)$`)
)

// cpuOfSubarch gives gfx90a for amdgpu9.0a and gfx9-4-generic for amdgpu9.4, or "" for no subarchitecture.
func cpuOfSubarch(arch string) string {
	switch m := subarchName.FindStringSubmatch(arch); {
	case m == nil:
		return ""
	case m[2] != "":
		return "gfx" + m[1] + m[2]
	default:
		return strings.TrimSuffix("gfx"+m[1]+"-"+m[3], "-") + "-generic"
	}
}

func subarchOfCPU(cpu string) string {
	if m := cpuName.FindStringSubmatch(cpu); m != nil {
		return strings.TrimSuffix(subarchPrefix+m[1]+"."+m[2]+m[3], ".")
	}
	return subarchPrefix
}

// Configurations that stand for all in a probe.
var (
	plainTarget    = Flags{"-mtriple=" + AMDHSA, "-mcpu=gfx1100"}
	withGlobalISel = plainTarget.With(GlobalISel)
	withNewRegBank = withGlobalISel.With(NewRegBank)
)

// takes reports whether llc takes just these flags.
func (l *LLC) takes(ctx context.Context, f Flags) (bool, error) {
	p, err := l.ask(ctx, f.With(listPasses, "-o", "-"), emptyKernel(f), "an empty kernel")
	return err == nil && !p.failed(), err
}

// spell gives flags of any version in a form that this llc takes. It changes none that llc takes as they are.
func (l *LLC) spell(ctx context.Context, f Flags) (Flags, error) {
	if f.Arch() != "amdgcn" {
		return f, nil
	}
	if f.On(NewRegBank) {
		if isDefault, err := l.NewRegBankIsDefault(ctx); err != nil {
			return nil, err
		} else if isDefault {
			f = f.Without(NewRegBank)
		}
	}
	written, other := plainTarget, respelled(f)
	if arch := f.writtenArch(); arch != "amdgcn" {
		written = Flags{"-mtriple=" + arch}
	}
	if ok, err := l.takes(ctx, written); ok || err != nil {
		return f, err
	}
	if ok, err := l.takes(ctx, other.Only("mtriple", "march", "mcpu")); !ok {
		return f, err // so that llc complains of what the user wrote
	}
	return other, nil
}

// respelled has the other spelling of the triple.
func respelled(f Flags) Flags {
	switch cpu := f.CPU(); {
	case f.writtenArch() == "amdgcn":
		if arch := subarchOfCPU(cpu); arch != subarchPrefix {
			return f.withArch(arch).Without("mcpu")
		}
		return f.withArch(subarchPrefix)
	case cpu != "":
		return f.withLegacyTriple(cpu)
	}
	return f.withArch("amdgcn")
}

var newRegBankPass = regexp.MustCompile(`^amdgpu-reg-?bank-?legalize$`)

// NewRegBankIsDefault reports whether GlobalISel runs that pipeline without being asked.
func (l *LLC) NewRegBankIsDefault(ctx context.Context) (bool, error) {
	p, err := Config{LLC: l, Flags: withGlobalISel.With(listPasses)}.ask(ctx, emptyKernel(withGlobalISel), "an empty kernel")
	return err == nil && slices.ContainsFunc(p.pipeline(), newRegBankPass.MatchString), err
}

// HasTrue16 reports whether llc uses 16-bit registers by default on some CPU. Before it did, the
// feature was there but unfinished.
func (l *LLC) HasTrue16(ctx context.Context) (bool, error) {
	const sum = "define i16 @f(i16 %a, i16 %b) {\n  %r = add i16 %a, %b\n  ret i16 %r\n}\n"
	p, err := Config{LLC: l, Flags: plainTarget.With(listPasses)}.ask(ctx, sum, "a 16-bit addition")
	return err == nil && strings.Contains(string(p.stdout), "v0.l"), err
}

// withFallback turns GlobalISel's refusal of a function into a remark, which spares the other functions.
func (c Config) withFallback() Config {
	c.Flags = c.Flags.Without("global-isel-abort").With("-global-isel-abort=2", "-pass-remarks-missed=gisel|reg-?bank")
	return c
}

// fallbackIsHarmless reports whether GlobalISel gets the same IR with its fallback on. With the new
// register bank selection it does not: the fallback needs LCSSA.
func (c Config) fallbackIsHarmless(ctx context.Context) (bool, error) {
	c.Flags = plainTarget.With(c.Flags.Only(GlobalISel, NewRegBank)...)
	var irPasses [2][]string
	for i, c := range []Config{c, c.withFallback()} {
		p, err := c.With(listPasses).ask(ctx, emptyKernel(c.Flags), "an empty kernel")
		if err != nil {
			return false, err
		}
		passes := p.pipeline()
		first := slices.Index(passes, "pre-isel-intrinsic-lowering")
		last := slices.IndexFunc(passes, func(name string) bool { return strings.HasSuffix(name, "translator") })
		if first < 0 || last < first {
			return false, nil
		}
		irPasses[i] = passes[first:last]
	}
	return slices.Equal(irPasses[0], irPasses[1]), nil
}

// passName is a pass's name on llc's command line. Before LLVM 22 llc gives its description, which
// is often the same words.
func passName(description string) string {
	if name, ok := passNames[description]; ok {
		return name
	}
	return strings.ReplaceAll(strings.ToLower(description), " ", "-")
}

var passNames = map[string]string{
	"AMDGPU Annotate Uniform Values":                                     "amdgpu-annotate-uniform",
	"AMDGPU DAG->DAG Pattern Instruction Selection":                      "amdgpu-isel",
	"AMDGPU IR late optimizations":                                       "amdgpu-late-codegenprepare",
	"AMDGPU IR optimizations":                                            "amdgpu-codegenprepare",
	"AMDGPUPostLegalizerCombiner":                                        "amdgpu-postlegalizer-combiner",
	"AMDGPUPreLegalizerCombiner":                                         "amdgpu-prelegalizer-combiner",
	"AMDGPURegBankCombiner":                                              "amdgpu-regbank-combiner",
	"CodeGen Prepare":                                                    "codegenprepare",
	"Control Flow Optimizer":                                             "branch-folder",
	"GCN Create VOPD Instructions":                                       "gcn-create-vopd",
	"GPU Load and Store Vectorizer":                                      "load-store-vectorizer",
	"Global Value Numbering":                                             "gvn",
	"Machine Common Subexpression Elimination":                           "machine-cse",
	"Machine Copy Propagation Pass":                                      "machine-cp",
	"Machine Instruction Scheduler":                                      "machine-scheduler",
	"Machine code sinking":                                               "machine-sink",
	"Peephole Optimizations":                                             "peephole-opt",
	"Remove dead machine instructions":                                   "dead-mi-elimination",
	"SI Load Store Optimizer":                                            "si-load-store-opt",
	"SI Optimize VGPR LiveRange":                                         "si-opt-vgpr-liverange",
	"SI optimize exec mask operations":                                   "si-optimize-exec-masking",
	"SI optimize exec mask operations pre-RA":                            "si-optimize-exec-masking-pre-ra",
	"Split GEPs to a variadic base and a constant offset for better CSE": "separate-const-offset-from-gep",
	"Straight line strength reduction":                                   "slsr",
	"Two-Address instruction pass":                                       "twoaddressinstruction",
}

var movedArgument = regexp.MustCompile(`v_mov_b32\w* v0, (s\d+)`)

// InReg is the register in which an ordinary function gets its first inreg argument.
func (l *LLC) InReg(ctx context.Context) (string, error) {
	const identity = "define i32 @f(i32 inreg %x) {\n  ret i32 %x\n}\n"
	p, err := Config{LLC: l, Flags: plainTarget.WithCPU("gfx900").With(listPasses)}.ask(ctx, identity, "a function with an inreg argument")
	if err != nil || p.failed() {
		return "", err
	}
	if m := movedArgument.FindSubmatch(p.stdout); m != nil {
		return string(m[1]), nil
	}
	return "v0", nil
}

// PacksHalves reports whether a function for gfx7 gets two 16-bit elements in one register.
func (l *LLC) PacksHalves(ctx context.Context) (bool, error) {
	const second = "define i16 @f(<2 x i16> %x) {\n  %y = extractelement <2 x i16> %x, i32 1\n  ret i16 %y\n}\n"
	p, err := Config{LLC: l, Flags: plainTarget.WithCPU("gfx700").With(listPasses)}.ask(ctx, second, "a function with a vector of 16-bit elements")
	return err == nil && !p.failed() && bytes.Contains(p.stdout, []byte("v_lshrrev_b32")), err
}
