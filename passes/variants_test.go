package passes_test

import (
	"context"
	"testing"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/campaign"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/passes"
)

func flagsFor(v passes.Variant) llvmbridge.Flags {
	flags := llvmbridge.Flags{"-mcpu=gfx900"}
	switch v.Name {
	case "widen":
		return llvmbridge.Flags{"-mtriple=" + llvmbridge.SPIRV64, "-O0"}
	case "ballot", "s1ext":
		flags = append(flags, "-global-isel")
	}
	if v.Flag != "" {
		flags = flags.With(v.Flag)
	}
	return flags
}

// kernelsToCatch is the size of the first campaign that exposes the variant, or 0.
// A larger campaign starts with the kernels of a smaller one.
func kernelsToCatch(t *testing.T, llc *llvmbridge.LLC, v passes.Variant, seed uint64) int {
	run, caught := []passes.Pass{v.Pass}, func(c *corpus.Campaign) bool { return c.Passes[v.Name].Broke > 0 }
	if v.Name == "widen" {
		// llc alone gets next to no narrow kernel right, so there is nothing to break. A wrong
		// widen shows in the kernels that it leaves wrong and the right one repairs.
		right := named(t, v.Name)
		right.Name = "right"
		run = append(run, right)
		caught = func(c *corpus.Campaign) bool {
			wrong, right := c.Passes[v.Name], c.Passes["right"]
			return wrong.Fired == right.Fired && wrong.Repaired < right.Repaired
		}
	}
	for _, kernels := range []int{12, 48, 192, 2000} {
		ctx, stop := context.WithCancel(t.Context())
		record, err := campaign.Run(ctx, campaign.Options{
			LLCs: []*llvmbridge.LLC{llc}, Flags: flagsFor(v), Families: []string{v.Family}, Passes: run,
			Kernels: kernels, Seed: seed, Jobs: 1,
			Progress: func(c *corpus.Campaign) {
				if caught(c) {
					stop()
				}
			},
		})
		if stop(); err != nil {
			t.Fatal(err)
		}
		if caught(record) {
			return record.Kernels
		}
	}
	return 0
}

func TestEveryWrongVariantIsCaught(t *testing.T) {
	llc := must[*llvmbridge.LLC](t)(llvmbridge.Find(t.Context(), llvmtest.Tool(t, "llc-22"), llvmbridge.DefaultTimeout))
	variants := map[string]int{}
	for _, v := range passes.Variants {
		variants[v.Name]++
		t.Run(v.Name+"/"+v.Mistake, func(t *testing.T) {
			t.Parallel()
			for seed := uint64(1); seed <= 3; seed++ {
				if n := kernelsToCatch(t, llc, v, seed); n > 0 {
					t.Logf("seed %d: caught within %d kernels", seed, n)
				} else {
					t.Errorf("seed %d: it survived", seed)
				}
			}
		})
	}
	for _, p := range passes.All() {
		if variants[p.Name] < 3 {
			t.Errorf("%s needs three wrong variants in export_test.go", p.Name)
		}
	}
}
