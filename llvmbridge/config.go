package llvmbridge

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cockroachdb/errors"
)

// The triples that wavefuzz generates for.
const (
	AMDHSA  = "amdgcn-amd-amdhsa"
	SPIRV64 = "spirv64-unknown-unknown"
	SPIRV32 = "spirv32-unknown-unknown"
)

// Flags are arguments for llc, each option with its value in one string: "-mcpu=gfx900".
type Flags []string

// takesValue are the options that people write with a space before the value.
var takesValue = []string{"mtriple", "march", "mcpu", "mattr", "O", "o", "filetype", "global-isel-abort", "spirv-ext",
	"stop-after", "stop-before", "start-after", "start-before", "run-pass", "passes", "debug-only"}

// ParseFlags joins each option with its value.
func ParseFlags(words []string) Flags {
	var flags Flags
	for i := 0; i < len(words); i++ {
		word := words[i]
		if strings.HasPrefix(word, "-") && slices.Contains(takesValue, strings.TrimLeft(word, "-")) && i+1 < len(words) {
			i++
			word += "=" + words[i]
		}
		flags = append(flags, word)
	}
	return flags
}

func splitFlag(flag string) (name, value string) {
	name, value, _ = strings.Cut(strings.TrimLeft(flag, "-"), "=")
	if len(name) == 2 && name[0] == 'O' {
		return "O", name[1:]
	}
	return name, value
}

// Value is the last value given for an option, named without dashes.
func (f Flags) Value(option string) (value string, given bool) {
	for _, flag := range slices.Backward(f) {
		if name, value := splitFlag(flag); name == option {
			return value, true
		}
	}
	return "", false
}

// On reports whether a boolean option is switched on.
func (f Flags) On(option string) bool {
	value, given := f.Value(option)
	return given && value != "0" && !strings.EqualFold(value, "false")
}

// Without is a copy that lacks the options.
func (f Flags) Without(options ...string) Flags {
	return slices.DeleteFunc(slices.Clone(f), func(flag string) bool {
		name, _ := splitFlag(flag)
		return slices.Contains(options, name)
	})
}

// With is a copy that has more flags at its end.
func (f Flags) With(more ...string) Flags { return slices.Concat(f, more) }

// Arch is the first part of the triple: "amdgcn", "spirv64" and so on.
func (f Flags) Arch() string {
	if arch, given := f.Value("march"); given {
		return arch
	}
	triple, _ := f.Value("mtriple")
	arch, _, _ := strings.Cut(triple, "-")
	return arch
}

// SPIRV reports whether the flags choose the SPIR-V backend.
func (f Flags) SPIRV() bool { return strings.HasPrefix(f.Arch(), "spirv") }

// GlobalISel reports whether the flags ask AMDGPU for GlobalISel.
func (f Flags) GlobalISel() bool { return !f.SPIRV() && f.On("global-isel") }

// CPU is -mcpu's value, or for SPIR-V the architecture.
func (f Flags) CPU() string {
	if f.SPIRV() {
		return f.Arch()
	}
	cpu, _ := f.Value("mcpu")
	return cpu
}

// Opt is the optimization level.
func (f Flags) Opt() int {
	value, _ := f.Value("O")
	if level, err := strconv.Atoi(value); err == nil {
		return level
	}
	return 2
}

// Features joins all -mattr values.
func (f Flags) Features() string {
	var all []string
	for _, flag := range f {
		if name, value := splitFlag(flag); name == "mattr" {
			all = append(all, value)
		}
	}
	return strings.Join(all, ",")
}

func (f Flags) String() string { return strings.Join(f, " ") }

// Config is an llc with its flags.
type Config struct {
	LLC   *LLC
	Flags Flags
	// Timeout, if set, takes the place of the LLC's.
	Timeout time.Duration
}

func (c Config) String() string { return c.LLC.Name + " " + c.Flags.String() }

// With is a copy that has more flags.
func (c Config) With(more ...string) Config {
	c.Flags = c.Flags.With(more...)
	return c
}

// ErrUnknownTarget marks a Probe that failed because this llc lacks a backend, CPU, feature or option.
var ErrUnknownTarget = errors.New("llc lacks the target")

// Probe compiles an empty kernel to see that llc takes the flags at their word, since an unknown
// CPU only draws a warning. It returns the pipeline's passes.
func (c Config) Probe(ctx context.Context) ([]string, error) {
	c.LLC.mu.Lock()
	pipeline, known := c.LLC.pipelines[c.Flags.String()]
	c.LLC.mu.Unlock()
	if known {
		return pipeline, nil
	}
	pipeline, err := c.probe(ctx)
	if err == nil {
		c.LLC.mu.Lock()
		c.LLC.pipelines[c.Flags.String()] = pipeline
		c.LLC.mu.Unlock()
	}
	return pipeline, err
}

func (c Config) probe(ctx context.Context) (pipeline []string, err error) {
	unknown := func(reason, hint string) error {
		return errors.Mark(errors.WithHint(errors.Newf("%s (LLVM %s) %s", c.LLC.Name, c.LLC.Version, reason), hint), ErrUnknownTarget)
	}
	conv := "amdgpu_kernel"
	switch {
	case c.Flags.SPIRV() && c.LLC.SPIRV:
		conv = "spir_kernel"
	case c.Flags.Arch() != "amdgcn" || !c.LLC.AMDGCN:
		return nil, unknown("has no backend for "+strconv.Quote(c.Flags.Arch())+" that wavefuzz can test",
			"The targets are amdgcn, and from LLVM 20 spirv64 and spirv32. 'wavefuzz doctor' lists what each llc has.")
	}
	p, err := c.With("-debug-pass=Arguments").run(ctx, []byte("define "+conv+" void @k() {\n  ret void\n}\n"))
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(p.stderr) {
		if passes, ok := strings.CutPrefix(line, "Pass Arguments: "); ok {
			pipeline = append(pipeline, strings.Fields(strings.ReplaceAll(passes, " -", " "))...)
		} else if what, _, ok := strings.Cut(line, " for this target (ignoring"); ok {
			return nil, unknown("says: "+what, "'"+c.LLC.Name+" -mtriple=amdgcn -mcpu=help' lists its CPUs and features.")
		}
	}
	switch {
	case p.stopped != "":
		return nil, c.LLC.hung("an empty kernel", p)
	case p.failed() || len(p.stdout) == 0:
		return nil, unknown("cannot compile an empty kernel with '"+c.Flags.String()+"': "+diagnose(p, c.Flags).Message,
			"Check the flags after '--'.")
	}
	return pipeline, nil
}
