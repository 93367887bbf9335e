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

	"github.com/wavefuzz/wavefuzz/llvmbridge"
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

// LLC is the probed llc of a name.
func LLC(t testing.TB, name string) *llvmbridge.LLC {
	t.Helper()
	llc, err := llvmbridge.Find(t.Context(), Tool(t, name), 0)
	if err != nil {
		t.Fatal(err)
	}
	return llc
}

// Wrapped is llc-22 inside a shell script, which calls it as llc.
func Wrapped(t testing.TB, script string) *llvmbridge.LLC {
	t.Helper()
	path := filepath.Join(t.TempDir(), "llc")
	head := "#!/usr/bin/env bash\nset -o pipefail\nllc() { " + Tool(t, "llc-22") + ` "$@"; }` + "\n"
	if err := os.WriteFile(path, []byte(head+script), 0o755); err != nil {
		t.Fatal(err)
	}
	return LLC(t, path)
}
