package fuzz_test

import (
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/campaign"
	"github.com/wavefuzz/wavefuzz/fuzz/report"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes"
)

// The native fuzz targets. docs/go-fuzz.md describes them.

func FuzzBallot(f *testing.F)        { fuzzNative(f, ballotTarget) }
func FuzzUaddo(f *testing.F)         { fuzzNative(f, target{"uaddo", "s1ext", nil}) }
func FuzzReadFirstLane(f *testing.F) { fuzzNative(f, target{"readfirstlane", "readfirstlane", nil}) }
func FuzzBitset(f *testing.F)        { fuzzNative(f, target{"bitset", "bitset", nil}) }
func FuzzSubPow2(f *testing.F)       { fuzzNative(f, target{"subpow2", "widen", nil}) }
func FuzzFloat(f *testing.F)         { fuzzNative(f, target{"fmixed", "", nil}) }
func FuzzAddress(f *testing.F)       { fuzzNative(f, target{"address", "", nil}) }
func FuzzSPIRV(f *testing.F)         { fuzzNative(f, target{"mixed", "widen", []string{"spirv64", "spirv32"}}) }

// target is a family of kernels, the Go pass to try on them if any, and the CPUs if not all.
type target struct {
	family, pass string
	cpus         []string
}

var ballotTarget = target{"ballot", "ballot", nil}

func TestMain(m *testing.M) {
	// Go's minimizer would take all the time, and drift from one bug to another. Our reducer does its job.
	defaults := map[string]string{"test.fuzzminimizetime": "0s"}
	if flag.Parse(); flag.Lookup("test.fuzz").Value.String() != "" {
		// Or else the other targets' seeds would run first, and could stop the one that was asked for.
		defaults["test.run"] = "^$"
	}
	flag.Visit(func(given *flag.Flag) { delete(defaults, given.Name) })
	for name, value := range defaults {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// timeLimit is for one input. Go's fuzzer kills a worker that spends 10 s on one, and loses what it had to say.
func timeLimit() time.Duration {
	if flag.Lookup("test.fuzzworker").Value.String() == "true" {
		return 7 * time.Second
	}
	return 5 * time.Minute
}

// seeds are random inputs of full size, since Go's fuzzer hardly makes an input longer.
func (aim target) seeds() (inputs [][]byte) {
	random := rand.NewChaCha8(sha256.Sum256([]byte(aim.family)))
	for i := range 4 {
		input := make([]byte, campaign.InputBytes)
		_, _ = random.Read(input)
		input[0] = byte(i) // with the Go pass and without, in turn
		inputs = append(inputs, input)
	}
	return inputs
}

func describe(err error) string { return err.Error() + "\n" + errors.FlattenHints(err) }

func (aim target) start(t testing.TB, llcName string, known []*corpus.Repro) *campaign.Driven {
	t.Helper()
	var driven *campaign.Driven
	own := slices.DeleteFunc(slices.Clone(passes.All()), func(p passes.Pass) bool { return p.Name != aim.pass })
	llcs, err := llvmbridge.Choose(t.Context(), []string{llcName}, 0)
	if err == nil {
		driven, err = campaign.NewDriven(t.Context(), campaign.Options{LLCs: llcs, Families: []string{aim.family}, CPUs: aim.cpus, Passes: own, Known: known})
	}
	if errors.Is(err, llvmbridge.ErrUnknownTarget) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(describe(err))
	}
	return driven
}

func fuzzNative(f *testing.F, aim target) {
	name := os.Getenv("WAVEFUZZ_LLC")
	if name == "" {
		name = llvmtest.Tool(f, "llc-22")
	}
	driven := aim.start(f, name, passedOver(f, filepath.SplitList(os.Getenv("WAVEFUZZ_KNOWN"))))
	for _, seed := range aim.seeds() {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		unknown, err := driven.Run(t.Context(), input, timeLimit())
		var text strings.Builder
		for _, r := range unknown {
			text.WriteString("\n")
			if report.Finding(&text, r.Finding); r.CutShort {
				text.WriteString("\nThe reduction ran out of time. 'wavefuzz reduce' finishes it, and so does this input without -fuzz.\n")
			}
			if out := os.Getenv("WAVEFUZZ_OUT"); out != "" {
				if err := campaign.Save(r, out); err != nil {
					t.Error("WAVEFUZZ_OUT:", describe(err))
				} else {
					fmt.Fprintf(&text, "\nSaved in %s\n", filepath.Join(out, r.Finding.Folder()))
				}
			}
		}
		switch {
		case len(unknown) > 0:
			t.Fatal(text.String())
		case errors.Is(err, campaign.ErrOpen):
			t.Skip(err)
		case err != nil:
			t.Fatal(describe(err))
		}
	})
}

// newestRelease is the major version of the newest LLVM that the built-in bugs were found with.
const newestRelease = "22."

// passedOver are the bugs that do not stop a target. What a later release has fixed is not among
// them: whoever aims a target at an old llc wants to see that it finds those.
func passedOver(t testing.TB, dirs []string) []*corpus.Repro {
	t.Helper()
	known, err := corpus.KnownBugs(append([]string{"none"}, dirs...))
	var builtIn []*corpus.Repro
	if err == nil && !slices.Contains(dirs, "none") {
		builtIn, err = corpus.BuiltIn()
	}
	if err != nil {
		t.Fatal("WAVEFUZZ_KNOWN:", describe(err))
	}
	return append(known, slices.DeleteFunc(builtIn, func(r *corpus.Repro) bool { return !strings.HasPrefix(r.Version, newestRelease) })...)
}

func TestBallotTargetStopsOnTheUnmaskedBallotUntilItIsKnown(t *testing.T) {
	llc, out := llvmtest.Tool(t, "llc-19"), t.TempDir()
	run := func(input []byte, known ...string) []*triage.Reduced {
		unknown, err := ballotTarget.start(t, llc, passedOver(t, known)).Run(t.Context(), input, timeLimit())
		if err != nil && !errors.Is(err, campaign.ErrOpen) {
			t.Fatal(err)
		}
		return unknown
	}
	// An input may stop on other bugs first, or on another form of this one. Each is saved, and the input is run again.
	var known []string
	saved := map[string]bool{}
	for _, input := range ballotTarget.seeds() {
		unmasked := false
		for unknown := run(input, known...); len(unknown) > 0; unknown = run(input, known...) {
			r := unknown[0]
			if saved[r.Finding.ID] || saved[string(r.Finding.Signature)] {
				t.Fatal("a known bug stops the target:", r.Finding.Title)
			}
			if err := cmp.Or(campaign.Save(r, out), campaign.Save(r, out)); err != nil {
				t.Fatal(err)
			}
			for _, name := range []string{corpus.ReproFile, corpus.FindingFile, report.ReportFile} {
				if _, err := os.Stat(filepath.Join(out, r.Finding.Folder(), name)); err != nil {
					t.Error(err)
				}
			}
			saved[r.Finding.ID], saved[string(r.Finding.Signature)] = true, true
			known, unmasked = []string{out}, unmasked || isUnmaskedBallot(r)
		}
		if unmasked {
			return
		}
	}
	t.Error("no seed shows the bug")
}

func isUnmaskedBallot(r *triage.Reduced) bool {
	f := r.Finding
	return f.Verdict == string(oracle.WrongValue) && slices.Contains(f.RepairedBy, "ballot") && slices.Contains(f.Flags, llvmbridge.GlobalISel)
}
