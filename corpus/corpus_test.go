package corpus_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cockroachdb/errors"
	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/ir"
)

func sample() *corpus.Repro {
	return &corpus.Repro{
		ID: corpus.IDOf("a: title"), Title: "a: title", Verdict: "wrong-value", Version: "22.1.8", Pass: "ballot",
		Flags:  []string{"-mtriple=amdgcn-amd-amdhsa", "-mattr=+a b;'c'", "-O2"},
		Launch: &ir.Launch{Local: ir.Dim{3, 5}, Groups: ir.Dim{2}, Seed: 9, Args: [][]byte{make([]byte, 256), {1, 2, 3, 4, 5}}},
		IR:     []byte("define void @f() {\n  ret void\n}\n"),
	}
}

func TestReproRoundTrip(t *testing.T) {
	want := sample()
	text := want.Encode()
	for name, saved := range map[string][]byte{
		"as written": text,
		"on Windows": append([]byte("\ufeff"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...),
	} {
		got, err := corpus.DecodeRepro(corpus.Clean(saved))
		if err != nil {
			t.Fatal(err)
		}
		got.IR = want.IR // the whole file is the module
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestDamagedReproNamesTheCure(t *testing.T) {
	for old, with := range map[string]string{
		"format: 2": "format: 3", "size: 3x5": "size: 300x5", "groups: 2": "groups: 2x0", "3x5": "1x1x1x1", "01020304": "0102030g", "*64": "*2000000000",
	} {
		_, err := corpus.DecodeRepro(bytes.Replace(sample().Encode(), []byte(old), []byte(with), 1))
		if err == nil || errors.FlattenHints(err) == "" {
			t.Errorf("%s: %v", with, err)
		}
	}
}

func TestBytesRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SliceOf(rapid.ByteRange(0, 1)).Draw(t, "data")
		if got, err := corpus.DecodeBytes(corpus.EncodeBytes(data), len(data)); err != nil || !bytes.Equal(got, data) {
			t.Fatalf("%x, %v", got, err)
		}
	})
}

func TestRunLines(t *testing.T) {
	runs := corpus.Runs([]byte(`; NOTE: generated
; RUN: llc -march=amdgcn -mcpu tonga -verify-machineinstrs < %s | FileCheck -check-prefixes=A,B %s
; RUN: llc < %s -mtriple=amdgcn-- \
; RUN:   -mattr="+a,-b" -o %t 2>&1 && touch planted
;RUN: opt -passes=sroa %s|llc -O0 -global-isel=1 -global-isel-abort=2 -load=evil.so -load evil.so @more -amdgpu-dump-x -stats-file=x
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; RUN: llc -O0 -mtriple=spirv64 %s -o -
; RUN: not llc -mcpu=gfx600 < %s
; RUN: llc -mcpu=gfx900 -stop-after=finalize-isel < %s
; RUN: env A=1 %llc_dwarf -O1 < %s
; RUN: llc -O2 < %t.ll
; RUN: cat %s | llc -O3
; RUN: FileCheck %s
; RUN: opt -load-pass-plugin=evil.so -O2 %s | llc -O1 -opt=-load=evil.so
; RUN: opt -mtriple=amdgcn -S -passes sroa %s | FileCheck %s
; CHECK: llc -O3
`))
	words := strings.Fields
	want := []corpus.Run{
		{Line: 2, Flags: words("-march=amdgcn -mcpu=tonga -verify-machineinstrs")},
		{Line: 3, Flags: words("-mtriple=amdgcn-- -mattr=+a,-b")},
		{Line: 5, Flags: words("-O0 -global-isel=1 -global-isel-abort=2 -opt=-passes=sroa"), Ignored: words("-load=evil.so -load -amdgpu-dump-x -stats-file=x")},
		{Line: 6, Flags: words("-O0 -mtriple=spirv64")},
		{Line: 7, Flags: words("-O0 -mtriple=spirv64")},
		{Line: 8, Kind: corpus.RunFailing, Flags: words("-mcpu=gfx600")},
		{Line: 9, Kind: corpus.RunPartial, Flags: words("-mcpu=gfx900")},
		{Line: 10, Flags: words("-O1")},
		{Line: 11, Kind: corpus.RunEdited, Flags: words("-O2")},
		{Line: 12, Flags: words("-O3")},
		{Line: 13, Kind: corpus.RunNoLLC},
		{Line: 14, Kind: corpus.RunEdited, Flags: words("-O1"), Ignored: words("-opt=-load=evil.so")},
		{Line: 15, Flags: words("-mtriple=amdgcn -opt=-passes=sroa")},
	}
	if diff := cmp.Diff(want, runs); diff != "" {
		t.Error(diff)
	}
}

func FuzzDecodeRepro(f *testing.F) {
	f.Add(sample().Encode())
	f.Fuzz(func(t *testing.T, text []byte) {
		r, err := corpus.DecodeRepro(text)
		if r == nil || err != nil {
			return
		}
		r.IR = nil
		again, err := corpus.DecodeRepro(r.Encode())
		if err != nil || !cmp.Equal(r.Launch, again.Launch) {
			t.Fatalf("the launch changed: %v", err)
		}
	})
}

func open(t *testing.T, dir string) *corpus.Store {
	t.Helper()
	s, err := corpus.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func TestStoreLosesNoReproducer(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "é [x]")
	s := open(t, dir)
	if _, err := corpus.Open(dir); err == nil || !strings.Contains(err.Error(), "another wavefuzz") {
		t.Errorf("a second writer got in: %v", err)
	}
	r := sample()
	for _, version := range []string{"19", "19", "22"} {
		r.Version = version
		if err := s.SaveFinding(&corpus.Finding{ID: r.ID, Version: version}, map[string][]byte{corpus.ReproFile: r.Encode()}); err != nil {
			t.Fatal(err)
		}
	}
	findings, err := corpus.ReadFindings(dir)
	if err != nil || len(findings) != 1 || findings[0].Version != "22" {
		t.Fatalf("%v %v", findings, err)
	}
	repros, err := corpus.ReadRepros(dir)
	if err != nil || len(repros) != 2 || repros[0].Version != "22" || repros[1].Version != "19" {
		t.Fatalf("%v %v", repros, err)
	}
}

func TestNewerRecordIsRefused(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, corpus.CampaignFile), []byte(`{"format": 3, "kernels": "many"}`), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := corpus.ReadCampaign(dir); err == nil || !strings.Contains(errors.FlattenHints(err), "newer wavefuzz") {
		t.Error(err)
	}
}

func TestBuiltInBugsAreWhole(t *testing.T) {
	repros, err := corpus.BuiltIn()
	if err != nil || len(repros) == 0 {
		t.Fatalf("%d reproducers, %v", len(repros), err)
	}
	for _, r := range repros {
		if _, _, err := r.Funcs(); err != nil || len(r.Flags) == 0 {
			t.Errorf("%s %q: %v", r.ID, r.Title, err)
		}
	}
}
