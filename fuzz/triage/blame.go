package triage

import (
	"context"
	"sort"
	"strings"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// blame finds the optional pass with which wrong code first appears.
func (b *Bench) blame(ctx context.Context, c *Case) (*corpus.Blame, error) {
	if c.Setup.Pass != nil || c.Result.Verdict != oracle.WrongValue && c.Result.Verdict != oracle.Fault {
		return nil, nil
	}
	var failure error
	code := map[int]string{}
	fails := func(limit int) bool {
		next, build, err := b.under(ctx, c, c.Setup.LLC, c.Setup.Flags.Without("opt-bisect-limit").With(llvmbridge.Limit(limit)))
		if err != nil {
			failure = err
			return true
		}
		if build.Program != nil {
			code[limit] = build.Program.Text()
		}
		return c.failsAlike(next.Result)
	}
	if fails(0) {
		return &corpus.Blame{}, failure
	}
	passes, err := c.Setup.OptionalPasses(ctx, ir.Print(c.Setup.Dialect(), c.Func))
	if err != nil {
		return nil, err
	}
	i := sort.Search(len(passes), func(i int) bool { return fails(i + 1) })
	if i == len(passes) {
		return nil, failure // the option itself hides the bug
	}
	return &corpus.Blame{Pass: passName(passes[i]), Limit: i + 1, Before: code[i], After: code[i+1]}, failure
}

// passName is a pass's name on llc's command line. Before LLVM 22 llc gives its description, which
// is often the same words.
func passName(description string) string {
	if name, ok := passNames[description]; ok {
		return name
	}
	return strings.ReplaceAll(strings.ToLower(description), " ", "-")
}

var passNames = map[string]string{
	"AMDGPU Annotate Uniform Values":                "amdgpu-annotate-uniform",
	"AMDGPU DAG->DAG Pattern Instruction Selection": "amdgpu-isel",
	"AMDGPU IR late optimizations":                  "amdgpu-late-codegenprepare",
	"AMDGPU IR optimizations":                       "amdgpu-codegenprepare",
	"AMDGPUPostLegalizerCombiner":                   "amdgpu-postlegalizer-combiner",
	"AMDGPUPreLegalizerCombiner":                    "amdgpu-prelegalizer-combiner",
	"AMDGPURegBankCombiner":                         "amdgpu-regbank-combiner",
	"CodeGen Prepare":                               "codegenprepare",
	"Control Flow Optimizer":                        "branch-folder",
	"GCN Create VOPD Instructions":                  "gcn-create-vopd",
	"GPU Load and Store Vectorizer":                 "load-store-vectorizer",
	"Global Value Numbering":                        "gvn",
	"Machine Common Subexpression Elimination":      "machine-cse",
	"Machine Copy Propagation Pass":                 "machine-cp",
	"Machine Instruction Scheduler":                 "machine-scheduler",
	"Machine code sinking":                          "machine-sink",
	"Peephole Optimizations":                        "peephole-opt",
	"Remove dead machine instructions":              "dead-mi-elimination",
	"SI Load Store Optimizer":                       "si-load-store-opt",
	"SI Optimize VGPR LiveRange":                    "si-opt-vgpr-liverange",
	"SI optimize exec mask operations":              "si-optimize-exec-masking",
	"SI optimize exec mask operations pre-RA":       "si-optimize-exec-masking-pre-ra",
	"Two-Address instruction pass":                  "twoaddressinstruction",
}
