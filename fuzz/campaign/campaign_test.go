package campaign_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/campaign"
	"github.com/wavefuzz/wavefuzz/fuzz/check"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes"
)

func run(t *testing.T, o campaign.Options) *corpus.Campaign {
	t.Helper()
	c, err := campaign.Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	if !c.Finished || c.Kernels != o.Kernels {
		t.Fatalf("finished: %v, after %d of %d kernels", c.Finished, c.Kernels, o.Kernels)
	}
	return c
}

func TestSeedGivesTheSameCountsAtAnyJobs(t *testing.T) {
	o := campaign.Options{LLCs: []*llvmbridge.LLC{llvmtest.LLC(t, "llc-22")}, Kernels: 120, Seed: 7, Jobs: 1}
	one := run(t, o)
	o.Jobs = 4
	if diff := cmp.Diff(one, run(t, o), cmpopts.IgnoreFields(corpus.Campaign{}, "Started", "Seconds", "Jobs")); diff != "" {
		t.Error(diff)
	}
	if one.Verdicts["match"] == 0 || one.NextBatch < o.Jobs {
		t.Errorf("too little happened to tell: %+v", one)
	}
}

// kernelsOf gives the text of each kernel that a campaign compiles, as a Go pass sees it.
func kernelsOf(t *testing.T, o campaign.Options) (kernels []string) {
	t.Helper()
	var mu sync.Mutex
	spy, _ := passes.Named("widen")
	spy.IR = func(f *ir.Func) int {
		mu.Lock()
		defer mu.Unlock()
		kernels = append(kernels, f.String())
		return 0
	}
	o.Passes = []passes.Pass{spy}
	run(t, o)
	slices.Sort(kernels)
	return slices.Compact(kernels)
}

func TestShardsShareNoKernel(t *testing.T) {
	o := campaign.Options{LLCs: []*llvmbridge.LLC{llvmtest.LLC(t, "llc-22")}, CPUs: []string{"spirv64"}, Families: []string{"bitset"}, Kernels: 56, Seed: 7, Shard: 1, Shards: 2}
	first := kernelsOf(t, o)
	if !slices.Equal(first, kernelsOf(t, o)) {
		t.Fatal("a shard does not give the same kernels twice")
	}
	o.Shard = 2
	second := kernelsOf(t, o)
	if len(first) < o.Kernels/2 || len(second) < o.Kernels/2 {
		t.Fatalf("only %d and %d distinct kernels", len(first), len(second))
	}
	for _, kernel := range second {
		if slices.Contains(first, kernel) {
			t.Fatalf("both have\n%s", kernel)
		}
	}
}

// ballotHunt is a campaign in which llc 19's unmasked ballot shows.
func ballotHunt(t *testing.T) campaign.Options {
	t.Helper()
	return campaign.Options{
		LLCs: []*llvmbridge.LLC{llvmtest.LLC(t, "llc-19")}, Families: []string{"ballot"}, Flags: strings.Fields("-mcpu=gfx900 -O2 -global-isel"),
		Passes: []passes.Pass{}, Kernels: 12, Seed: 1, Jobs: 1, Triage: 1, Out: t.TempDir(),
	}
}

// ballotBug picks out the finding that the Go pass repairs.
func ballotBug(t *testing.T, c *corpus.Campaign, out string) corpus.Sighting {
	t.Helper()
	findings, err := corpus.ReadFindings(out)
	for _, s := range c.Findings {
		if slices.ContainsFunc(findings, func(f *corpus.Finding) bool { return f.ID == s.ID && slices.Contains(f.RepairedBy, "ballot") }) {
			return s
		}
	}
	t.Fatalf("the ballot bug is not among %+v: %v", c.Findings, err)
	return corpus.Sighting{}
}

func isNew(s corpus.Sighting) bool { return s.New }

func TestBaselineGivesOnlyWhatItGetsRight(t *testing.T) {
	o := ballotHunt(t)
	o.Baseline = llvmtest.LLC(t, "llc-22")
	c := run(t, o)
	if !ballotBug(t, c, o.Out).New {
		t.Error("the ballot bug is not new")
	}
	for _, s := range c.Findings {
		tested := checkOne(t, s.Repro, o.LLCs[0])
		baseline := checkOne(t, s.Repro, o.Baseline)
		if string(tested.Verdict) != s.Verdict || baseline.Verdict != oracle.Match {
			t.Errorf("%s: %s, and %s with the baseline", s.Title, tested.Verdict, baseline.Verdict)
		}
	}
}

func TestWhatCountsAsNew(t *testing.T) {
	// Mutants of one case have few other bugs to reduce.
	mutants := func(t *testing.T) campaign.Options {
		o := ballotHunt(t)
		file, err := source.ReadFile(t.Context(), llvmtest.Cases(t, "amdgcn/ballot_gisel_no_exec.ll")[0], o.LLCs[0])
		if err != nil {
			t.Fatal(err)
		}
		o.From, o.Kernels = []*source.File{file}, 3
		return o
	}
	first := mutants(t)
	if !ballotBug(t, run(t, first), first.Out).New {
		t.Fatal("a blind run calls the ballot bug known")
	}
	knowing := func(t *testing.T) campaign.Options {
		o := mutants(t)
		var err error
		if o.Known, err = corpus.KnownBugs([]string{"none", first.Out}); err != nil || len(o.Known) == 0 {
			t.Fatalf("%d known bugs, %v", len(o.Known), err)
		}
		return o
	}
	t.Run("not what the folder has", func(t *testing.T) {
		if c := run(t, first); ballotBug(t, c, first.Out).New || slices.ContainsFunc(c.Findings, isNew) {
			t.Errorf("%+v", c.Findings)
		}
	})
	t.Run("not a known bug", func(t *testing.T) {
		o := knowing(t)
		if c := run(t, o); ballotBug(t, c, o.Out).New || slices.ContainsFunc(c.Findings, isNew) {
			t.Errorf("%+v", c.Findings)
		}
	})
	t.Run("a known bug whose reproducer passes", func(t *testing.T) {
		o := knowing(t)
		for _, r := range o.Known { // the same titles and shapes, but SelectionDAG gets them right
			r.Flags = llvmbridge.Flags(r.Flags).Without("global-isel")
		}
		if c := run(t, o); !ballotBug(t, c, o.Out).New {
			t.Errorf("%+v", c.Findings)
		}
	})
}

func TestInterruptedRunGoesOn(t *testing.T) {
	o := campaign.Options{LLCs: []*llvmbridge.LLC{llvmtest.LLC(t, "llc-22")}, CPUs: []string{"gfx900"}, Families: []string{"bitset"}, Passes: []passes.Pass{}, Kernels: 300, Seed: 7, Jobs: 1, Out: t.TempDir()}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o.Progress = func(c *corpus.Campaign) {
		if c.NextBatch > 0 {
			cancel()
		}
	}
	cut, err := campaign.Run(ctx, o)
	if err != nil || !cut.Interrupted || cut.Finished {
		t.Fatalf("%+v, %v", cut, err)
	}
	o.Progress, o.Seed, o.AnySeed = nil, 8, true
	resumed := run(t, o)
	o.Seed, o.AnySeed, o.Out = 7, false, t.TempDir()
	ignore := cmpopts.IgnoreFields(corpus.Campaign{}, "Started", "Seconds", "Features", "Triage.Seconds", "Findings")
	if diff := cmp.Diff(run(t, o), resumed, ignore); diff != "" {
		t.Error(diff)
	}
}

// checkOne checks a file with one function and one RUN line.
func checkOne(t *testing.T, path string, llc *llvmbridge.LLC) check.Checked {
	t.Helper()
	file, err := source.ReadFile(t.Context(), path, llc)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := check.File(t.Context(), file, check.Options{LLCs: []*llvmbridge.LLC{llc}})
	if err != nil || len(checked.Rows) != 1 {
		t.Fatalf("%s: %d rows, %v", path, len(checked.Rows), err)
	}
	return checked.Rows[0]
}

// edited is llc-22 with its assembly edited by a sed script.
func edited(t *testing.T, script string) *llvmbridge.LLC {
	t.Helper()
	return llvmtest.Wrapped(t, `llc "$@" | sed -E '`+script+`'`)
}

// expectSums wants every kernel and every failure to be counted once.
func expectSums(t *testing.T, c *corpus.Campaign) {
	t.Helper()
	var verdicts, grid, failures, broke int
	for verdict, n := range c.Verdicts {
		if verdicts += n; oracle.Verdict(verdict).IsFinding() {
			failures += n
		}
	}
	for _, row := range c.Grid {
		for _, cell := range row {
			for _, n := range cell {
				grid += n
			}
		}
	}
	for _, p := range c.Passes {
		broke += p.Broke
	}
	if c.Comparison != nil {
		if c.Regressed+c.Shared != failures { // no regression of these tests is a refusal
			t.Errorf("%d failures, but %+v", failures, c.Comparison)
		}
		failures = c.Regressed
	}
	if tr := c.Triage; verdicts != c.Kernels || grid != c.Kernels || tr.Failed != failures+broke+tr.Inherited || tr.Untraced() != len(c.Pending) {
		t.Errorf("%d kernels, %d verdicts, %d in the grid; %d failures, %d broken, %d pending, and %+v", c.Kernels, verdicts, grid, failures, broke, len(c.Pending), tr)
	}
}

func TestCountsAddUpAtEveryMoment(t *testing.T) {
	for name, baseline := range map[string]*llvmbridge.LLC{"alone": nil, "against a baseline": edited(t, `s/v_and_b32/v_or_b32/`)} {
		t.Run(name, func(t *testing.T) {
			o := campaign.Options{
				LLCs: []*llvmbridge.LLC{edited(t, `s/v_xor_b32/v_or_b32/; s/v_bfi_b32/v_novel/`)}, Baseline: baseline,
				Families: []string{"logic", "bitset"}, CPUs: []string{"gfx900"}, Kernels: 60, Seed: 1, Out: t.TempDir(), Triage: 0.002,
			}
			o.Progress = func(*corpus.Campaign) {
				if saved, err := corpus.ReadCampaign(o.Out); err == nil {
					expectSums(t, saved)
				}
			}
			c := run(t, o)
			if expectSums(t, c); c.Triage.Failed == 0 || !c.HasNew() && !c.IsInconclusive() {
				t.Errorf("it saw %d failures, and passes", c.Triage.Failed)
			}
		})
	}
}

func TestFailuresOutliveAnInterruption(t *testing.T) {
	o := campaign.Options{
		LLCs: []*llvmbridge.LLC{edited(t, `s/v_xor_b32/v_or_b32/`)}, Families: []string{"logic"}, Flags: llvmbridge.Flags{"-mcpu=gfx900"},
		Passes: []passes.Pass{}, Kernels: 4, Seed: 1, Jobs: 1, Out: t.TempDir(), Triage: 1e-30,
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o.Progress = func(c *corpus.Campaign) {
		if c.Triage.Failed > 0 {
			cancel()
		}
	}
	cut, err := campaign.Run(ctx, o)
	if err != nil || !cut.IsInconclusive() || len(cut.Pending) == 0 {
		t.Fatalf("%+v, %v", cut, err)
	}
	o.Progress, o.Triage = nil, 1
	c := run(t, o)
	if expectSums(t, c); !c.HasNew() || c.IsInconclusive() {
		t.Errorf("%+v", c)
	}
}

func TestSlowLLCStillGivesVerdicts(t *testing.T) {
	// It takes longer to start than a batch is first given.
	llc := llvmtest.Wrapped(t, `case "$*" in *asm-verbose*) sleep 1.2;; esac; llc "$@"`)
	llc.Timeout = 5 * time.Second
	c := run(t, campaign.Options{LLCs: []*llvmbridge.LLC{llc}, Families: []string{"bitset"}, CPUs: []string{"gfx900"}, Passes: []passes.Pass{}, Kernels: 30, Seed: 7, Jobs: 1})
	if c.Verdicts["crash"] > 0 || c.Verdicts["match"] == 0 {
		t.Error(c.Verdicts)
	}
}
