package llvmbridge

import (
	"slices"
	"strconv"
	"strings"
)

// The triples that wavefuzz generates for.
const (
	AMDHSA  = "amdgcn-amd-amdhsa"
	SPIRV64 = "spirv64-unknown-unknown"
	SPIRV32 = "spirv32-unknown-unknown"
)

// Flags that wavefuzz sets itself.
const (
	Verify     = "-verify-machineinstrs"
	GlobalISel = "-global-isel"
	NewRegBank = "-new-reg-bank-select"
	Wave64     = "-mattr=+wavefrontsize64"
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

// Value is the last value given for an option.
func (f Flags) Value(option string) (value string, given bool) {
	option = strings.TrimLeft(option, "-")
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
		return slices.Contains(options, name) || slices.Contains(options, "-"+name)
	})
}

// With is a copy that has more flags at its end.
func (f Flags) With(more ...string) Flags { return slices.Concat(f, more) }

// Arch is "amdgcn", however the triple spells that, or else the triple's first part, such as "spirv64".
func (f Flags) Arch() string {
	if arch := f.writtenArch(); !strings.HasPrefix(arch, subarchPrefix) {
		return arch
	}
	return "amdgcn"
}

func (f Flags) writtenArch() string {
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

// CPU is the one that -mcpu or the triple names, or for SPIR-V the architecture.
func (f Flags) CPU() string {
	if f.SPIRV() {
		return f.Arch()
	}
	if cpu, given := f.Value("mcpu"); given {
		return cpu
	}
	return cpuOfSubarch(f.writtenArch())
}

// WithCPU is a copy for another amdgcn CPU.
func (f Flags) WithCPU(cpu string) Flags {
	if cpuOfSubarch(f.writtenArch()) == cpu {
		return f.Without("mcpu")
	}
	return f.withLegacyTriple(cpu)
}

func (f Flags) withLegacyTriple(cpu string) Flags {
	return f.withArch("amdgcn").Without("mcpu").With("-mcpu=" + cpu)
}

// withArch is a copy whose triple has another first part.
func (f Flags) withArch(arch string) Flags {
	f = slices.Clone(f)
	for i, flag := range f {
		if name, value := splitFlag(flag); name == "mtriple" || name == "march" {
			old, _, _ := strings.Cut(value, "-")
			f[i] = "-" + name + "=" + arch + value[len(old):]
		}
	}
	return f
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

// Only is a copy that has no other options than these.
func (f Flags) Only(options ...string) Flags {
	others := f.Without(options...)
	return slices.DeleteFunc(slices.Clone(f), func(flag string) bool { return slices.Contains(others, flag) })
}
