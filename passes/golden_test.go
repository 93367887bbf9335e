package passes_test

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/passes"
	"github.com/wavefuzz/wavefuzz/passes/mir"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func must[T any](t testing.TB) func(T, error) T {
	return func(v T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func named(t testing.TB, name string) passes.Pass {
	t.Helper()
	p, ok := passes.Named(name)
	if !ok {
		t.Fatalf("no pass is named %s", name)
	}
	return p
}

func runLLC(t testing.TB, version int, input []byte, flags ...string) (stdout, stderr []byte) {
	t.Helper()
	var errs bytes.Buffer
	cmd := exec.CommandContext(t.Context(), llvmtest.Tool(t, "llc-"+strconv.Itoa(version)), flags...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &errs
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.600s", cmd, err, &errs)
	}
	return stdout, errs.Bytes()
}

var cpuFor = map[int]string{32: "-mcpu=gfx1030", 64: "-mcpu=gfx900"}

func withExtendedTypes(text []byte) []byte {
	return regexp.MustCompile(`\bs(\d+)\b`).ReplaceAll(text, []byte("i$1"))
}

// TestGolden runs PASS on testdata/PASS.waveN.mir. A function named keep_* must stay as it is. Any
// other must change, into what the .golden file has.
func TestGolden(t *testing.T) {
	for _, path := range must[[]string](t)(filepath.Glob("testdata/*.mir")) {
		name := strings.TrimSuffix(filepath.Base(path), ".mir")
		t.Run(name, func(t *testing.T) {
			pass, size, _ := strings.Cut(name, ".wave")
			wave, before := must[int](t)(strconv.Atoi(size)), must[[]byte](t)(os.ReadFile(path))
			after, fired, err := named(t, pass).RewriteMIR(before, passes.Config{Wave: wave})
			if err != nil {
				t.Fatal(err)
			}
			got := ""
			for _, f := range must[*mir.Module](t)(mir.Parse(before, wave)).Functions {
				body, keep := mir.FunctionText(after, f.Name), strings.HasPrefix(f.Name, "keep_")
				if keep != (fired[f.Name] == 0) || keep != (body == mir.FunctionText(before, f.Name)) {
					t.Errorf("%s, after %d rewrites:\n%s", f.Name, fired[f.Name], body)
				}
				if !keep {
					got += f.Name + ":\n" + body
				}
			}
			golden := filepath.Join("testdata", name+".golden")
			if *update {
				if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if diff := cmp.Diff(string(must[[]byte](t)(os.ReadFile(golden))), got); diff != "" {
				t.Errorf("-want +got (-update accepts it):\n%s", diff)
			}
			// An llc with extended types has iN in the place of sN, and wants it back.
			extended, _, err := named(t, pass).RewriteMIR(withExtendedTypes(before), passes.Config{Wave: wave})
			if diff := cmp.Diff(string(withExtendedTypes(after)), string(extended)); err != nil || diff != "" {
				t.Errorf("with extended types: %v\n%s", err, diff)
			}
			runLLC(t, 22, after, "-mtriple=amdgcn", cpuFor[wave], "-x=mir", "-run-pass=none", "-verify-machineinstrs")
		})
	}
}
