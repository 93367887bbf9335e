// Package llvmtest finds the real LLVM tools and the shared kernels for tests.
package llvmtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// Tool is the path of a program such as "llc-22". Where it is missing the test is skipped, or
// fails if WAVEFUZZ_REQUIRE_TOOLS is set, as scripts/test does, unless it is among the words of
// WAVEFUZZ_OPTIONAL_TOOLS.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		optional := slices.Contains(strings.Fields(os.Getenv("WAVEFUZZ_OPTIONAL_TOOLS")), name)
		if os.Getenv("WAVEFUZZ_REQUIRE_TOOLS") != "" && !optional {
			t.Fatalf("%s is not on PATH", name)
		}
		t.Skipf("%s is not on PATH; scripts/test installs it", name)
	}
	return path
}

// Cases lists the kernels with known answers that match a pattern such as "amdgcn/*.ll".
func Cases(t testing.TB, pattern string) []string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	paths, err := filepath.Glob(filepath.Join(filepath.Dir(here), "..", "..", "testdata", "cases", pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no case matches %s: %v", pattern, err)
	}
	return paths
}
