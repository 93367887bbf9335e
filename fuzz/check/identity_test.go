package check_test

import (
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/check"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// BenchmarkIdentity measures how well triage tells one bug from another. testdata/identity has
// reproducers from blind runs, in a folder for each model-labelled cause. None of them is built in or
// was used to fit anything. Each is tried with all built-in bugs, and with its own left out.
func BenchmarkIdentity(b *testing.B) {
	llc := llvmtest.LLC(b, "llc-22")
	paths, _ := filepath.Glob("testdata/identity/*/*.ll")
	builtIn, err := corpus.BuiltIn()
	if err != nil || len(paths) == 0 {
		b.Fatalf("%d reproducers, %v", len(paths), err)
	}
	name := func(path string, known []*corpus.Repro) (string, error) {
		file, err := source.ReadFile(b.Context(), path, llc)
		if err != nil {
			return "", err
		}
		o := check.Options{LLCs: []*llvmbridge.LLC{llc}}
		if o.Known, err = check.Knowing(b.Context(), known, 0); err != nil {
			return "", err
		}
		report, err := check.File(b.Context(), file, o)
		if err != nil {
			return "", err
		}
		if !report.Rows[0].Verdict.IsFinding() {
			b.Errorf("%s does not fail", path)
		}
		return report.Rows[0].Known, nil
	}
	for b.Loop() {
		var mu sync.Mutex
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		shares := map[string]float64{"%known-called-new": 0}
		for _, path := range paths {
			group.Go(func() error {
				cause := filepath.Base(filepath.Dir(path))
				known, err := name(path, builtIn)
				if err != nil {
					return err
				}
				leftOut, err := name(path, slices.DeleteFunc(slices.Clone(builtIn), func(r *corpus.Repro) bool { return r.ID == cause }))
				if known != cause || leftOut != "" {
					b.Logf("%s is called %q, and with its cause left out %q", path, known, leftOut)
				}
				mu.Lock()
				defer mu.Unlock()
				for metric, holds := range map[string]bool{"known-called-new": known == "", "known-named-rightly": known == cause, "left-out-called-new": leftOut == ""} {
					if holds {
						shares["%"+metric] += 100 / float64(len(paths))
					}
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			b.Fatal(err)
		}
		for metric, share := range shares {
			b.ReportMetric(share, metric)
		}
	}
}
