package report_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/ir"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func golden(t *testing.T, name string, got []byte) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, got, 0o644))
	}
	want, err := os.ReadFile(path)
	must(t, err)
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("%s differs; -update rewrites it (-want +got):\n%s", path, diff)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The findings here are made up to reach every part of a report. They say nothing of LLVM.

const kernel = `define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %a) {
entry:
  %v0 = ashr i16 %a, 8
  store i16 %v0, ptr addrspace(1) %out, align 2
  ret void
}
`

var noon = time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)

func titled(title, verdict string) *corpus.Finding {
	return &corpus.Finding{
		ID: corpus.IDOf(title), Title: title, Verdict: verdict, LLC: "llc-22", Version: "22.1.8", Found: noon,
		Flags: []string{"-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx900", "-O2"}, IR: kernel, Instructions: 1,
	}
}

func wrongValue() *corpus.Finding {
	const load, store = "\tv_mov_b32 v1, s2\n", "\tglobal_store_short v0, v1, s[0:1]\n\ts_endpgm\n"
	f := titled("[AMDGPU] wrong value from ashr i16", "wrong-value")
	f.Assembly = load + "\tv_lshrrev_b16 v1, 8, v1\n" + store
	f.Witness = &corpus.Witness{
		Lane: 3, Lanes: 64, Inputs: []string{"%a = 0x8000"}, Place: "%out+0", Expected: "0xff80", Actual: "0x0080",
		Steps: []ir.Step{{Text: "v_mov_b32 v1, s2", Values: "v1=0x8000"}, {Text: "v_lshrrev_b16 v1, 8, v1", Values: "v1=0x80"}},
	}
	f.Evidence = &corpus.Evidence{
		Launch: "one wave of 64 lanes, 64 of them active", Values: "; %a = 0x8000\n" + strings.Replace(kernel, "%a, 8", "%a, 8  ; 0xff80", 1),
		Trace: append([]ir.Step{{Text: "s_load_dwordx2 s[0:1], s[4:5], 0x0", Values: "s[0:1]=0x0000000100000000"}}, f.Witness.Steps...), Earlier: 2,
		Culprit:  &corpus.Culprit{Step: 2, Part: "bits 0-15 of v1", Actual: "0x80", Expected: "0xff80", Value: "%v0", Samples: 40},
		Readings: []string{"A 16-bit result clears the other half."}, Module: "define i32 @main() {\n  ret i32 0\n}\n",
	}
	f.Blame = &corpus.Blame{Pass: "si-peephole-sdwa", Limit: 71, Before: load + "\tv_ashrrev_i16 v1, 8, v1\n" + store, After: f.Assembly}
	f.Spread = []corpus.Trial{
		{Axis: "cpu", Value: "gfx900", Verdict: "wrong-value"}, {Axis: "cpu", Value: "gfx1100", Verdict: "match"},
		{Axis: "selector", Value: "SelectionDAG", Verdict: "wrong-value"}, {Axis: "selector", Value: "GlobalISel", Verdict: "refused"},
		{Axis: "version", Value: "22.1.8", Verdict: "wrong-value"}, {Axis: "version", Value: "19.1.7", Verdict: "match"},
	}
	f.RepairedBy, f.Upstream = []string{"widen"}, "https://example.org/issues/1"
	return f
}

func crash() *corpus.Finding {
	f := titled("[AMDGPU] crash: Cannot select: BUILD_VECTOR", "crash")
	f.Reason, f.Log = "Cannot select: BUILD_VECTOR", "LLVM ERROR: Cannot select: BUILD_VECTOR\nStack dump:\n0.\tProgram arguments: llc\n"
	f.Blame, f.Baseline = &corpus.Blame{}, "llc-19 (19.1.7)"
	return f
}

func brokenByPass() *corpus.Finding {
	f := titled("the Go pass bitset breaks ashr i16", "fault")
	f.Pass, f.Reason, f.Assembly = "bitset", "a store outside the buffers", "\ts_endpgm\n"
	return f
}

func fixed() *corpus.Finding {
	f := titled("[SPIR-V] invalid: operand widths differ", "invalid")
	f.Flags, f.Log = []string{"-mtriple=spirv64-unknown-unknown", "-O0"}, "error: line 23: operand widths differ\n"
	f.Fixed, f.Baseline = true, "build/bin/llc (23.0.0)"
	return f
}

// awkwardText is markup in Markdown, HTML, a shell, lit and a terminal.
const awkwardText = "<script>document.title='ran'</script> | ```` *x* _y_ [a](b) @user $(id) %s \x1b[31m\n# RUN: false"

func awkward() *corpus.Finding {
	f := titled(awkwardText, "wrong-value")
	f.LLC, f.Reason, f.Log, f.Upstream = "my llc's/llc", awkwardText, awkwardText, "javascript:alert(1)"
	f.Flags = append(f.Flags, "-mattr=$(id) %s")
	return f
}

func reproOf(f *corpus.Finding) *corpus.Repro {
	return &corpus.Repro{ID: f.ID, Title: f.Title, Verdict: f.Verdict, Flags: f.Flags, Pass: f.Pass, Version: f.Version, IR: []byte(f.IR)}
}

func sighting(f *corpus.Finding, isNew bool, hits int, at float64) corpus.Sighting {
	return corpus.Sighting{ID: f.ID, Title: f.Title, Verdict: f.Verdict, New: isNew, Hits: hits, At: at, Repro: "out/" + f.Folder() + "/repro.ll"}
}

// campaign names all its findings but the last, which is thus an earlier run's.
func campaign() (*corpus.Campaign, []*corpus.Finding) {
	return &corpus.Campaign{
		Started: noon, Seconds: 60, Seed: 7, Shard: "1/2", Jobs: 2, LLCs: []string{"llc-22 (22.1.8)"}, Finished: true,
		Kernels: 12000, Verdicts: corpus.Counts{"match": 11800, "wrong-value": 90, "crash": 9, "fault": 1, "invalid": 0, "refused": 95, "unsupported": 5},
		Reasons: map[string]corpus.Counts{
			"refused":     {"unable to legalize G_ICMP": 50, "cannot select G_AND": 20, "cannot select G_OR": 15, "G_XOR": 6, "G_UADDSAT": 4},
			"unsupported": {"the type <2 x half> | a vector": 5},
		},
		Grid: map[string]map[string]corpus.Counts{
			"gfx1030": {"SelectionDAG -O2": {"match": 5000}, "GlobalISel -O0": {"match": 10, "refused": 95}},
			"gfx900":  {"SelectionDAG -O0": {"match": 790}, "SelectionDAG -O2": {"match": 6000, "wrong-value": 90, "crash": 9, "fault": 1, "unsupported": 5}},
		},
		Launches: corpus.Launches{Run: 384000, Discarded: 1200, PoisonBytes: 64}, Features: 900, Kept: 30,
		Passes: map[string]*corpus.PassCounts{
			"ballot": {Tried: 400, Fired: 300, Repaired: 12, Unjudged: 2, InstructionsSaved: -1250, Skipped: corpus.Counts{"needs GlobalISel": 700}},
			"bitset": {Tried: 500, Fired: 200, Broke: 1, InstructionsSaved: 310},
			"s1ext":  {Tried: 250},
			"widen":  {Skipped: corpus.Counts{"needs SPIR-V": 800}},
		},
		Triage:   corpus.Triage{Seconds: 20, Failed: 100, Traced: 92, Reduced: 11, Flaky: 1},
		Findings: []corpus.Sighting{sighting(crash(), false, 9, 2), sighting(wrongValue(), true, 82, 15), sighting(brokenByPass(), true, 1, 45)},
		Fixed:    []corpus.Sighting{sighting(fixed(), false, 4, 30)},
	}, []*corpus.Finding{crash(), wrongValue(), brokenByPass(), fixed(), awkward()}
}
