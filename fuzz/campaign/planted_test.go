package campaign_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/campaign"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/passes"
)

func TestPlantedWholeKernelBugsAreCaught(t *testing.T) {
	for _, c := range []struct{ name, family, edit string }{
		{"a barrier removed", "group", `/s_barrier/d`},
		{"an LDS variable laid over another", "group", `/ds_(read|write)/s/ offset:[0-9]{3,}//`},
		{"an atomic made a plain load and store", "atomic", `s/global_atomic_add (v[0-9]+), (v[0-9]+), (s\[[0-9:]+\].*)/` +
			`global_load_dword v99, \1, \3\ns_waitcnt vmcnt(0)\nv_add_u32 v99, v99, \2\nglobal_store_dword \1, v99, \3/; s/(next_free_vgpr) .*/\1 256/`},
		{"a stack argument at the wrong offset", "call", `/buffer_store_dword/s/s32 offset:4$/s32 offset:8/`},
	} {
		t.Run(c.name, func(t *testing.T) {
			found := run(t, campaign.Options{
				LLCs: []*llvmbridge.LLC{edited(t, c.edit)}, Baseline: llvmtest.LLC(t, "llc-22"), Families: []string{c.family},
				Flags: strings.Fields("-mcpu=gfx900 -O2"), Passes: []passes.Pass{}, Kernels: 100, Seed: 1,
			})
			if t.Logf("%d of %d changed kernels fail", found.Regressed, found.Changed); found.Regressed == 0 {
				t.Error("it goes unseen")
			}
		})
	}
}

func TestPreviousLLCMakesAKnownBugARegression(t *testing.T) {
	o := ballotHunt(t)
	var err error
	if o.Known, err = corpus.KnownBugs(nil); err != nil {
		t.Fatal(err)
	}
	if c := run(t, o); ballotBug(t, c, o.Out).New {
		t.Fatal("the ballot bug is not known")
	}
	o.Previous, o.Out = llvmtest.LLC(t, "llc-22"), t.TempDir()
	if c := run(t, o); !ballotBug(t, c, o.Out).New {
		t.Errorf("%+v", c.Findings)
	}
}

func TestAimRaisesTheShareOfChangedKernels(t *testing.T) {
	o := campaign.Options{
		LLCs: []*llvmbridge.LLC{edited(t, `/v_bcnt_u32_b32/a s_nop 0`)}, Baseline: llvmtest.LLC(t, "llc-22"), CPUs: []string{"gfx900"},
		Families: []string{"bitfield", "bitset"}, Passes: []passes.Pass{}, Kernels: 1400, Seed: 1,
	}
	c := run(t, o)
	if t.Logf("%d of %d, in %v", c.Changed, c.Kernels, c.ChangedIn); c.Changed < c.Kernels/6 || c.Regressed > 0 {
		t.Errorf("%d of %d kernels changed, and %d got worse", c.Changed, c.Kernels, c.Regressed)
	}
	if c.After["instructions"] < c.Before["instructions"]+c.Changed/2 || c.After["vgprs"] != c.Before["vgprs"] {
		t.Errorf("before: %v, after: %v", c.Before, c.After)
	}
}

func TestAnOptionThatAnLLCLacksIsLeftOut(t *testing.T) {
	c := run(t, campaign.Options{
		LLCs: []*llvmbridge.LLC{llvmtest.LLC(t, "llc-19")}, CPUs: []string{"gfx900"}, Families: []string{"bitset"}, Passes: []passes.Pass{}, Kernels: 1000, Seed: 3,
	})
	if c.Verdicts["unsupported"] > 0 || !strings.Contains(fmt.Sprint(c.LeftOut), "does not take -amdgpu-") {
		t.Errorf("%v; left out: %v", c.Reasons, c.LeftOut)
	}
}

func TestARunAgainstTheClockSpendsLittleOnBuiltInBugs(t *testing.T) {
	known, err := corpus.KnownBugs(nil)
	if err != nil {
		t.Fatal(err)
	}
	for share, surveyed := range map[float64]bool{0.9: false, 1: true} {
		o := campaign.Options{
			LLCs: []*llvmbridge.LLC{llvmtest.LLC(t, "llc-22")}, Families: []string{"uaddo"}, Flags: strings.Fields("-mcpu=gfx900 -O2"), Passes: []passes.Pass{},
			Known: known, Kernels: 100, Seed: 1, Time: time.Hour, Triage: share, Out: t.TempDir(),
		}
		c, err := campaign.Run(t.Context(), o)
		if err != nil {
			t.Fatal(err)
		}
		findings, err := corpus.ReadFindings(o.Out)
		if err != nil || len(findings) == 0 || c.HasNew() || c.IsInconclusive() {
			t.Fatalf("%+v, %+v, %v", c.Findings, c.Triage, err)
		}
		if f := findings[0]; f.Witness == nil || len(f.Spread) > 0 != surveyed {
			t.Errorf("with a share of %v, %s has the witness %v and the spread %v", share, f.ID, f.Witness, f.Spread)
		}
	}
}

func TestSteeringAvoidsAnOperationThatKeepsFailing(t *testing.T) {
	failed := func(noFeedback bool) int {
		return run(t, campaign.Options{
			LLCs: []*llvmbridge.LLC{llvmtest.LLC(t, "llc-22")}, Families: []string{"bitfield"}, Flags: strings.Fields("-mtriple=spirv64-unknown-unknown -O0"),
			Passes: []passes.Pass{}, Kernels: 1200, Seed: 1, NoFeedback: noFeedback,
		}).Triage.Failed
	}
	if steered, unsteered := failed(false), failed(true); 3*steered > 2*unsteered {
		t.Errorf("%d kernels fail, and %d without steering", steered, unsteered)
	}
}
