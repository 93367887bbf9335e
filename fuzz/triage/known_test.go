package triage_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

var update = flag.Bool("update", false, "write each built-in reproducer's signature anew")

var signatureLine = regexp.MustCompile(`(?m)^(; found-with: .*\n(?:; (?:go-pass|upstream): .*\n)*)(?:; signature: .*\n)?`)

func TestBuiltInBugsStillShow(t *testing.T) {
	paths, _ := filepath.Glob("../../corpus/known/*/*.ll")
	if len(paths) == 0 {
		t.Fatal("there are no built-in bugs")
	}
	llcs := map[string]*llvmbridge.LLC{}
	for _, path := range paths {
		text := must[[]byte](t)(os.ReadFile(path))
		r, err := corpus.DecodeRepro(text)
		if r == nil || err != nil {
			t.Fatal(path, err)
		}
		t.Run(strings.TrimPrefix(path, "../../corpus/known/"), func(t *testing.T) {
			major, _, _ := strings.Cut(r.Version, ".")
			if llcs[major] == nil {
				llcs[major] = llvmtest.LLC(t, "llc-"+major)
			}
			llc, w := llcs[major], &triage.Worker{}
			if t.Parallel(); llc.Version != r.Version {
				t.Skipf("it was found with %s", r.Version)
			}
			if c, err := w.Replay(t.Context(), r, llc); c == nil {
				t.Fatalf("it does not fail as its header says: %v", err)
			}
			if *update {
				if r.Signature, err = w.Sign(t.Context(), r, llc); err == nil {
					line := "${1}; signature: " + strings.ReplaceAll(string(r.Signature), "$", "$$") + "\n"
					err = os.WriteFile(path, signatureLine.ReplaceAll(text, []byte(line)), 0o644)
				}
			}
			if r.Signature == "" || err != nil {
				t.Errorf("it has no signature; run this test with -update: %v", err)
			}
		})
	}
}
