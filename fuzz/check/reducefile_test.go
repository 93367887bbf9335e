package check_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/fuzz/check"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
)

const withCalls = `; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %a) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %y = call i32 @triple(i32 %x)
  %z = call i32 @mix(i32 %y, i32 %a)
  %r = sub i32 %z, %x
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %q
  ret void
}
define internal i32 @triple(i32 %x) noinline {
  %r = mul i32 %x, 3
  ret i32 %r
}
define internal i32 @mix(i32 %x, i32 %y) noinline {
  %s = lshr i32 %x, 5
  %r = add i32 %s, %y
  ret i32 %r
}
declare i32 @llvm.amdgcn.workitem.id.x()
`

func TestReduceKeepsACallThatTheFailureNeeds(t *testing.T) {
	dir := t.TempDir()
	script, input, out := filepath.Join(dir, "llc"), filepath.Join(dir, "calls.ll"), filepath.Join(dir, "out")
	for path, text := range map[string]string{
		input: withCalls,
		// The fault spoils the result of every call.
		script: "#!/bin/sh\n" + llvmtest.Tool(t, "llc-22") + ` "$@" | sed 's/^\ts_swappc_b64.*/&\n\tv_not_b32_e32 v0, v0/'`,
	} {
		if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	llc, err := llvmbridge.Find(t.Context(), script, 0)
	if err != nil {
		t.Fatal(err)
	}
	file, err := source.ReadFile(t.Context(), input, llc)
	if err != nil {
		t.Fatal(err)
	}
	known, err := check.Knowing(t.Context(), nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	findings, err := check.Reduce(t.Context(), file, check.Options{LLCs: []*llvmbridge.LLC{llc}, Known: known}, out)
	if err != nil || len(findings) != 1 {
		t.Fatalf("%d findings, %v", len(findings), err)
	}
	if f := findings[0]; strings.Count(f.IR, "define ") != 2 || f.Instructions != 1 {
		t.Errorf("want a call and nothing else, got\n%s", f.IR)
	}
	for compiler, want := range map[*llvmbridge.LLC]oracle.Verdict{llc: oracle.WrongValue, llvmtest.LLC(t, "llc-22"): oracle.Match} {
		repro, err := source.ReadFile(t.Context(), filepath.Join(out, "findings", findings[0].ID, "repro.ll"), compiler)
		if err != nil {
			t.Fatal(err)
		}
		checked, err := check.File(t.Context(), repro, check.Options{LLCs: []*llvmbridge.LLC{compiler}})
		if err != nil || checked.Rows[0].Verdict != want {
			t.Errorf("%s: want %s, got %+v, %v", compiler, want, checked, err)
		}
	}
}
