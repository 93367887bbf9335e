package check

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// withTarget adds the triple and the CPU that the user's flags leave out: those of the first RUN
// line, or else the module's.
func (f file) withTarget(given llvmbridge.Flags) llvmbridge.Flags {
	cpu, hasTarget := f.cpus()[0], given.Arch() != ""
	if len(f.Runs) > 0 && !hasTarget {
		if triple, ok := f.Runs[0].Value("mtriple"); ok {
			given = llvmbridge.Flags{"-mtriple=" + triple}.With(given...)
		} else {
			given = llvmbridge.Flags{"-march=" + f.Runs[0].Arch()}.With(given...)
		}
		cpu = cmp.Or(f.Runs[0].CPU(), cpu)
	}
	own, hasCPU := given.Value("mcpu")
	if given = f.WithTriple(given); hasCPU && !hasTarget && !given.SPIRV() {
		return given.WithCPU(own) // the triple that we added may name another
	}
	if given.CPU() != "" {
		return given
	}
	return given.With("-mcpu=" + cpu)
}

// cpus are the ones to sweep: that of the functions' attributes or of the triple, if they name one.
func (f file) cpus() []string {
	for _, d := range f.Module.Definitions {
		if d.CPU != "" {
			return []string{d.CPU}
		}
	}
	if cpu := f.WithTriple(nil).CPU(); cpu != "" {
		return []string{cpu}
	}
	return runner.MainCPUs
}

// configurations are the user's flags, or else the RUN lines, or else a sweep. swept says that
// they are our choice.
func (f file) configurations(given llvmbridge.Flags) (all []llvmbridge.Flags, swept bool) {
	target := f.WithTriple(nil)
	switch {
	case len(given) > 0:
		return []llvmbridge.Flags{f.withTarget(given)}, false
	case len(f.Runs) > 0:
		return f.Runs, f.Partial
	case target.SPIRV():
		if bytes.Contains(f.Text, []byte("@llvm.bitreverse.")) { // llc refuses it otherwise
			target = target.With("-spirv-ext=+SPV_KHR_bit_instructions")
		}
		return []llvmbridge.Flags{target.With("-O0"), target.With("-O2")}, true
	}
	for _, cpu := range f.cpus() {
		for _, more := range []string{"-O0", "-O2", "-O2 " + llvmbridge.GlobalISel} {
			all = append(all, target.WithCPU(cpu).With(strings.Fields(more)...))
		}
	}
	return all, true
}
