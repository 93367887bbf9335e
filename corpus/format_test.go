package corpus_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/ir"
)

const format1 = "testdata/format1"

// expectWhole wants every value in a JSON file to be in the record that was read from it.
func expectWhole[R corpus.Campaign | corpus.Finding](t *testing.T, path string, record *R) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	strict, want := json.NewDecoder(bytes.NewReader(text)), new(R)
	strict.DisallowUnknownFields()
	if err := strict.Decode(want); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	if diff := cmp.Diff(want, record); diff != "" {
		t.Errorf("%s: %s", path, diff)
	}
}

func TestFormat1RecordsOpenWhole(t *testing.T) {
	c, err := corpus.ReadCampaign(format1)
	if err != nil {
		t.Fatal(err)
	}
	expectWhole(t, filepath.Join(format1, corpus.CampaignFile), c)
	findings, err := corpus.ReadFindings(format1)
	if err != nil || len(findings) != 2 {
		t.Fatalf("%d findings, %v", len(findings), err)
	}
	for _, f := range findings {
		expectWhole(t, filepath.Join(format1, f.Folder(), corpus.FindingFile), f)
		if f.ID != corpus.IDOf(f.Title) {
			t.Errorf("%q had the id %s, and now has %s", f.Title, f.ID, corpus.IDOf(f.Title))
		}
	}
}

func TestFormat1ReproducersOpenWhole(t *testing.T) {
	got, err := corpus.ReadRepros(format1)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range got {
		if _, err := ir.ParseFunc(r.IR); err != nil {
			t.Errorf("%s: %v", r.ID, err)
		}
		r.IR = nil
	}
	const flags = "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2"
	want := []*corpus.Repro{{
		ID: "6aa9a57af7", Title: "[AMDGPU] si-peephole-sdwa miscompiles a shift up to 16 bits", Verdict: "wrong-value",
		Flags: strings.Fields(flags), Version: "22.1.8", Upstream: "https://github.com/llvm/llvm-project/pull/198491",
		Launch: &ir.Launch{Local: ir.Dim{1}, Seed: 3834106868521499079, Args: [][]byte{make([]byte, 512), make([]byte, 4), append([]byte{0, 0xff}, make([]byte, 254)...)}},
	}, {
		ID: "1ad081474a", Title: "[AMDGPU][GlobalISel] crash in SI Shrink Instructions: segmentation fault", Verdict: "crash",
		Flags: strings.Fields(flags + " -global-isel"), Version: "19.1.7", Pass: "bitset",
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFormat1KeptKernelOpensWhole(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(format1, "kept", "00000001-1.ll"))
	if err != nil {
		t.Fatal(err)
	}
	_, damaged := corpus.DecodeRepro(text)
	f, err := ir.ParseFunc(text)
	if want := bytes.Count(text, []byte("\n  ")); damaged != nil || err != nil || f.Len() != want {
		t.Errorf("it should have %d instructions: %v, %v\n%s", want, damaged, err, f)
	}
}

func TestFormat2ReproducerOpensWhole(t *testing.T) {
	got, err := corpus.ReadRepros("testdata/format2")
	if err != nil {
		t.Fatal(err)
	}
	want := []*corpus.Repro{{
		ID: "grid", Title: "a launch of several work-groups", Verdict: "wrong-value", Version: "22.1.8",
		Flags:  strings.Fields("-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2"),
		Launch: &ir.Launch{Local: ir.Dim{16, 4, 2}, Groups: ir.Dim{1, 3}, Seed: 7, Args: [][]byte{make([]byte, 8), {5, 0, 0, 0}}},
	}}
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(corpus.Repro{}, "IR")); diff != "" {
		t.Error(diff)
	}
}
