package llvmbridge_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

func TestAssemblersComplaintIsPinnedOnItsFunction(t *testing.T) {
	const module = `
define i32 @plain(i32 %a, i32 %b) {
  call void asm sideeffect "v_nonsense v0", ""()
  %r = add i32 %a, %b
  ret i32 %r
}
define i32 @edited(i32 %a, i32 %b) {
  %r = xor i32 %a, %b
  ret i32 %r
}
define i32 @newer(i32 %a, i32 %b) "target-cpu"="gfx1100" {
  %r = add i32 %a, %b
  ret i32 %r
}`
	names, actual := []string{"plain", "edited", "newer"}, llvmtest.Tool(t, "llc-22")
	llvmtest.Tool(t, "llvm-mc-22")
	for edit, want := range map[string]string{
		"s/^$//": "",
		"s/v_xor_b32_e32 v0, v0, v1/v_xor_b32_e64 v0, s0, s1/": "llvm-mc rejects v_xor_b32_e64: invalid operand (violates constant bus restrictions)",
		"s/v_xor_b32_e32/ /": "llvm-mc rejects an instruction with no mnemonic: invalid instruction",
		"s/LLVM version 22.*/LLVM version 22.9.9/;s/v_xor_b32/v_novel_b32/": "unvalidated",
	} {
		wrapper := filepath.Join(t.TempDir(), "llc")
		if err := os.WriteFile(wrapper, []byte("#!/bin/sh\n"+actual+` "$@" | sed '`+edit+"'\n"), 0o755); err != nil {
			t.Fatal(err)
		}
		llc, err := llvmbridge.Find(t.Context(), wrapper, 0)
		if err != nil {
			t.Fatal(err)
		}
		compiled, err := (&llvmbridge.Batch{
			Config: llvmbridge.Config{LLC: llc, Flags: llvmbridge.Flags{"-mtriple=amdgcn-amd-amdpal", "-mcpu=gfx900", "-no-integrated-as"}},
			Tests:  len(names), Stages: []llvmbridge.Stage{llvmbridge.Whole()}, Module: func([]int) []byte { return []byte(module) },
			Uses:     func(i int, function string) bool { return names[i] == function },
			Assemble: true, Subtargets: map[string]llvmbridge.Subtarget{"newer": {CPU: "gfx1100"}},
		}).Compile(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for i, c := range compiled {
			got := ""
			switch {
			case c.Object == nil:
				t.Fatalf("@%s has no code: %+v", names[i], c.Failure)
			case c.Object.Unvalidated:
				got = "unvalidated"
			case c.Failure != nil:
				got = c.Failure.Message
			}
			if expected := names[i] == "edited" || want == "unvalidated"; !expected && got != "" || expected && (!strings.HasPrefix(got, want) || want == "" && got != "") {
				t.Errorf("after %s, @%s has %q", edit, names[i], got)
			}
		}
	}
}
