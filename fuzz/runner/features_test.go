package runner_test

import (
	"testing"

	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

func TestLacksTellsTheReleasesApart(t *testing.T) {
	lacks := map[string]ir.Features{}
	for _, name := range []string{"llc-16", "llc-19", "llc-22"} {
		llc, err := llvmbridge.Find(t.Context(), llvmtest.Tool(t, name), llvmbridge.DefaultTimeout)
		if err != nil {
			t.Fatal(err)
		}
		if lacks[name], err = runner.Lacks(t.Context(), llc); err != nil {
			t.Fatal(err)
		}
	}
	for _, p := range ir.Probes() {
		if lacks["llc-22"]&p.Feature != 0 || lacks["llc-16"]&(p.Feature|p.Func.Blocks[0].Values[0].Op.Needs(ir.I32)) == 0 {
			t.Errorf("llc 22 should have, and 16 lack:\n%s", p.Func)
		}
	}
	middle := lacks["llc-19"]
	if middle&(ir.SCmp.Needs(ir.I32)|ir.AnyLaneTypes) != 0 || middle&ir.WaveAdd.Needs(ir.I32) == 0 || middle&ir.WideWaveFolds == 0 ||
		ir.Or.FlagsWithout(middle) != ir.Disjoint || ir.ICmp.FlagsWithout(middle) != 0 {
		t.Errorf("llc 19 lacks %b", middle)
	}
}
