package campaign

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/report"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
)

// The native fuzz targets. docs/go-fuzz.md describes them.

func FuzzBallot(f *testing.F)        { fuzzNative(f, ballotTarget) }
func FuzzUaddo(f *testing.F)         { fuzzNative(f, target{"uaddo", "s1ext", nil}) }
func FuzzReadFirstLane(f *testing.F) { fuzzNative(f, target{"readfirstlane", "readfirstlane", nil}) }
func FuzzBitset(f *testing.F)        { fuzzNative(f, target{"bitset", "bitset", nil}) }
func FuzzSubPow2(f *testing.F)       { fuzzNative(f, target{"subpow2", "widen", nil}) }
func FuzzSPIRV(f *testing.F)         { fuzzNative(f, target{"mixed", "widen", []string{"spirv64", "spirv32"}}) }

var ballotTarget = target{"ballot", "ballot", nil}

func TestMain(m *testing.M) {
	// Go's minimizer would take all the time, and drift from one bug to another. Our reducer does its job.
	defaults := map[string]string{"test.fuzzminimizetime": "0s"}
	if flag.Parse(); flag.Lookup("test.fuzz").Value.String() != "" {
		// Or else the other targets' seeds would run first, and could stop the one that was asked for.
		defaults["test.run"] = "^$"
		if !inWorker() {
			// Go kills a worker that is busy at the end, so its folders must lie in one of ours.
			dir, err := os.MkdirTemp("", "wavefuzz-")
			if err = cmp.Or(err, os.Setenv("GOTMPDIR", dir)); err != nil {
				panic(err)
			}
			defer os.RemoveAll(dir)
		}
	}
	flag.Visit(func(given *flag.Flag) { delete(defaults, given.Name) })
	for name, value := range defaults {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// inWorker reports whether this is one of the processes that Go's fuzzer hands inputs to.
func inWorker() bool { return flag.Lookup("test.fuzzworker").Value.String() == "true" }

func fuzzNative(f *testing.F, aim target) {
	name := os.Getenv("WAVEFUZZ_LLC")
	if name == "" {
		name = llvmtest.Tool(f, "llc-22")
	}
	h := newHarness(f, aim, name, passedOver(f, filepath.SplitList(os.Getenv("WAVEFUZZ_KNOWN"))))
	for _, seed := range aim.seeds() {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		news, err := h.run(t.Context(), input)
		var text strings.Builder
		for _, finding := range news {
			text.WriteString("\n")
			report.Finding(&text, finding)
			if finding.ReduceSeconds >= h.desk.ReduceFor.Seconds() {
				text.WriteString("\nThe reduction ran out of time. 'wavefuzz reduce' finishes it, and so does this input without -fuzz.\n")
			}
			if out := os.Getenv("WAVEFUZZ_OUT"); out != "" {
				if err := h.export(finding, out); err != nil {
					t.Error(describe(err))
				} else {
					fmt.Fprintf(&text, "\nSaved in %s\n", filepath.Join(out, finding.Folder()))
				}
			}
		}
		switch {
		case len(news) > 0:
			t.Fatal(text.String())
		case isOpen(err):
			t.Skip(err)
		case err != nil:
			t.Fatal(describe(err))
		}
	})
}

// newestRelease is the major version of the newest LLVM that the built-in bugs were found with.
const newestRelease = "22."

// passedOver are the bugs that do not stop a target. What a later release has mended is not among
// them: whoever aims a target at an old llc wants to see that it finds those.
func passedOver(t testing.TB, dirs []string) []*corpus.Repro {
	t.Helper()
	known, err := KnownBugs(append([]string{"none"}, dirs...))
	var builtIn []*corpus.Repro
	if err == nil && !slices.Contains(dirs, "none") {
		builtIn, err = corpus.BuiltIn()
	}
	if err != nil {
		t.Fatal("WAVEFUZZ_KNOWN:", describe(err))
	}
	return append(known, slices.DeleteFunc(builtIn, func(r *corpus.Repro) bool { return !strings.HasPrefix(r.Version, newestRelease) })...)
}

// firstNews runs a target's seeds up to the first that gives a finding.
func firstNews(t *testing.T, h *harness) (input []byte, finding *corpus.Finding) {
	t.Helper()
	for _, seed := range h.seeds() {
		news, err := h.run(t.Context(), seed)
		if err != nil && !isOpen(err) {
			t.Fatal(err)
		}
		if len(news) > 0 {
			return seed, news[0]
		}
	}
	t.Fatal("no seed gave a finding")
	return nil, nil
}

func TestBallotTargetStopsOnTheUnmaskedBallotUntilItIsKnown(t *testing.T) {
	llc, out := llvmtest.Tool(t, "llc-19"), t.TempDir()
	h := newHarness(t, ballotTarget, llc, passedOver(t, nil))
	input, finding := firstNews(t, h)
	if !slices.Contains(finding.RepairedBy, "ballot") || !slices.Contains(finding.Flags, "-global-isel") {
		t.Fatalf("it found another bug first: %+v", finding)
	}
	same := func(f *corpus.Finding) bool { return f.ID == finding.ID }
	again, err := h.run(t.Context(), input)
	if err != nil || !slices.ContainsFunc(again, same) {
		t.Errorf("the input does not fail a second time: %v", err)
	}

	if err := cmp.Or(h.export(finding, out), h.export(finding, out)); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{corpus.ReproFile, corpus.FindingFile, report.ReportFile} {
		if _, err := os.Stat(filepath.Join(out, finding.Folder(), name)); err != nil {
			t.Error(err)
		}
	}
	news, err := newHarness(t, ballotTarget, llc, passedOver(t, []string{out})).run(t.Context(), input)
	if err != nil || slices.ContainsFunc(news, same) {
		t.Errorf("a known bug stops the target: %v", err)
	}
}
