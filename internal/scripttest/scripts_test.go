// Package scripttest_test runs the scripts in scripts/ as a user does.
package scripttest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run runs a script in dir, with nothing of a surrounding nightly or GitHub job in its environment.
func run(t *testing.T, dir, script string, args ...string) (output string, status int) {
	t.Helper()
	path, err := filepath.Abs(filepath.Join("..", "..", "scripts", script))
	must(t, err)
	for _, file := range []string{path, filepath.Join(filepath.Dir(path), "tools.sh")} {
		_, err = os.Stat(file) // so that the test cache knows of it
		must(t, err)
	}
	cmd := exec.CommandContext(t.Context(), path, args...)
	cmd.Dir = dir
	for _, variable := range cmd.Environ() {
		if !strings.HasPrefix(variable, "NIGHTLY_") && !strings.HasPrefix(variable, "GITHUB_") {
			cmd.Env = append(cmd.Env, variable)
		}
	}
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

func TestASecondNightWithOneSeedHasNothingNew(t *testing.T) {
	llvmtest.Tool(t, "llc-22")
	llvmtest.Tool(t, "spirv-val")
	dir := t.TempDir()
	for _, worst := range []int{1, 0} {
		out, status := run(t, dir, "nightly", "--llvm=22", "--shards=2", "--kernels=60", "--native=0", "--seed=5", "--state", "the state")
		if status > worst {
			t.Fatalf("exit status %d:\n%s", status, out)
		}
		c, err := corpus.ReadCampaign(filepath.Join(dir, "the state", "report"))
		must(t, err)
		if c.Kernels != 120 || c.Triage.Untraced() != 0 {
			t.Fatalf("want 120 kernels, and every failure traced:\n%s", out)
		}
	}
}

func TestANightComparesWithThePreviousLLC(t *testing.T) {
	llvmtest.Tool(t, "spirv-val")
	dir, actual := t.TempDir(), llvmtest.Tool(t, "llc-22")
	for night, edit := range []string{"", "s/v_add_u32_e32 /v_sub_u32_e32 /; s/v_add_nc_u32_e32 /v_sub_nc_u32_e32 /; s/s_add_i32 /s_sub_i32 /"} {
		script := "#!/usr/bin/env bash\nset -o pipefail\n[[ $* == *spirv* ]] && exec " + actual + ` "$@"` + "\n" + actual + ` "$@" | sed '` + edit + "'\n"
		must(t, os.WriteFile(filepath.Join(dir, "llc"), []byte(script), 0o755))
		out, status := run(t, dir, "nightly", "--llc=./llc", "--jobs=2", "--shards=1", "--kernels=20", "--native=0", "--seed=1", "--state=state")
		findings, err := corpus.ReadFindings(filepath.Join(dir, "state", "report"))
		must(t, err)
		regressed := slices.ContainsFunc(findings, func(f *corpus.Finding) bool { return strings.Contains(f.Baseline, "previous-llc") })
		if status > 1 || regressed != (night == 1) || regressed && status != 1 {
			t.Fatalf("night %d: exit status %d:\n%s", night, status, out)
		}
	}
}

func TestNightlyReportStatus(t *testing.T) {
	for _, test := range []struct {
		name          string
		seed          uint64 // of the second shard's record
		isNew, native bool
		status        int
		says          string
	}{
		{"known", 5, false, false, 0, "none new"},
		{"new", 5, true, false, 1, "1 new"},
		{"native", 5, false, true, 1, "found natively"},
		{"a shard left from an earlier night", 4, true, false, 2, "did not finish:** llc-22-2"},
	} {
		t.Run(test.name, func(t *testing.T) {
			state := t.TempDir()
			for name, c := range map[string]*corpus.Campaign{
				"llc-22-1": {Seed: 5, Jobs: 1, Finished: true},
				"llc-22-2": {Seed: test.seed, Jobs: 1, Finished: true, Findings: []corpus.Sighting{{ID: "def", New: test.isNew}}},
			} {
				store, err := corpus.Open(filepath.Join(state, "parts", name))
				must(t, err)
				must(t, store.SaveCampaign(c))
				must(t, store.Close())
			}
			found := filepath.Join(state, "parts", "llc-22-native", "found")
			must(t, os.MkdirAll(found, 0o755))
			must(t, os.WriteFile(filepath.Join(found, "seed"), []byte("5\n"), 0o644))
			if test.native {
				store, err := corpus.Open(filepath.Join(found, "FuzzBallot"))
				must(t, err)
				must(t, store.SaveFinding(&corpus.Finding{ID: "abc", Title: "found natively"}, map[string][]byte{corpus.ReproFile: nil}))
				must(t, store.SaveCampaign(&corpus.Campaign{Jobs: 1, Finished: true, Findings: []corpus.Sighting{{ID: "abc", Title: "found natively", New: true}}}))
				must(t, store.Close())
			}
			out, status := run(t, state, "nightly", "--llvm=22", "--shards=2", "--seed=5", "--state=.", "report")
			summary, _ := os.ReadFile(filepath.Join(state, "report", "summary.md"))
			if status != test.status || !strings.Contains(string(summary), test.says) {
				t.Errorf("want status %d and %q, got %d:\n%s\n%s", test.status, test.says, status, out, summary)
			}
		})
	}
}

func TestBadUsage(t *testing.T) {
	for command, want := range map[string]string{
		"nightly --llvm latest": "must be major versions",
		"nightly --seed":        "--seed needs a value",
		"nightly part 22 9":     "one of: 1 2 3 4 native",
		"bench --kernel 5":      "there is no flag --kernel",
		"release ../v1":         "must be letters, digits",
	} {
		words := strings.Fields(command)
		if out, status := run(t, t.TempDir(), words[0], words[1:]...); status != 2 || !strings.Contains(out, want) {
			t.Errorf("%s: want status 2 and %q, got %d: %s", command, want, status, out)
		}
	}
}
