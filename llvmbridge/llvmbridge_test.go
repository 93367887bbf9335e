package llvmbridge_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

func config(t *testing.T, llc, flags string) llvmbridge.Config {
	t.Helper()
	l, err := llvmbridge.Find(t.Context(), llvmtest.Tool(t, llc), 0)
	if err != nil {
		t.Fatal(err)
	}
	return llvmbridge.Config{LLC: l, Flags: llvmbridge.ParseFlags(strings.Fields(flags))}
}

// batchOf has a kernel for each body, which may use %out, %a and %b.
func batchOf(c llvmbridge.Config, bodies ...string) *llvmbridge.Batch {
	b := &llvmbridge.Batch{Config: c, Tests: len(bodies), Stages: []llvmbridge.Stage{llvmbridge.Whole()}}
	b.Uses = func(i int, function string) bool { return function == "k"+strconv.Itoa(i) }
	conv := "amdgpu_kernel"
	if c.Flags.SPIRV() {
		conv = "spir_kernel"
	}
	b.Module = func(some []int) (text []byte) {
		for _, i := range some {
			text = fmt.Appendf(text, "define %s void @k%d(ptr addrspace(1) %%out, i32 %%a, i64 %%b) {\nentry:\n%s\nret void\n}\n",
				conv, i, strings.ReplaceAll(bodies[i], ";", "\n"))
		}
		return append(text, "declare i32 @llvm.amdgcn.ballot.i32(i1)\ndeclare i32 @llvm.amdgcn.workitem.id.x()\n"...)
	}
	return b
}

const fine = "store i32 %a, ptr addrspace(1) %out"

func TestFailureIsPinnedOnItsKernel(t *testing.T) {
	const ballotIntoPhi = `%id = call i32 @llvm.amdgcn.workitem.id.x(); %low = icmp ult i32 %id, %a; br i1 %low, label %then, label %join
		then: %c = icmp ugt i32 %id, 3; %m = call i32 @llvm.amdgcn.ballot.i32(i1 %c); br label %join
		join: %r = phi i32 [ %m, %then ], [ 0, %entry ]; store i32 %r, ptr addrspace(1) %out`
	for _, c := range []struct {
		llc, flags, body string
		kind             llvmbridge.Kind
		summary          string
	}{
		{"llc-19", "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel", ballotIntoPhi, llvmbridge.Crashed, "segmentation fault"},
		{"llc-19", "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel -verify-machineinstrs", ballotIntoPhi, llvmbridge.Invalid, ""},
		{"llc-22", "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel",
			"%c = icmp eq i32 %a, 1; %m = call i32 @llvm.amdgcn.ballot.i32(i1 %c); store i32 %m, ptr addrspace(1) %out", llvmbridge.Refused, "cannot select"},
		{"llc-22", "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900", "%x = add i32 %a, %b", llvmbridge.Rejected, "defined with type"},
		{"llc-22", "-mtriple=spirv64-unknown-unknown -O0",
			"%t = trunc i32 %a to i8; %z = zext i8 %t to i16; store i16 %z, ptr addrspace(1) %out", llvmbridge.Invalid, "same bit width"},
	} {
		t.Run(c.llc+c.flags, func(t *testing.T) {
			cfg := config(t, c.llc, c.flags)
			if cfg.Flags.SPIRV() {
				llvmtest.Tool(t, "spirv-val")
			}
			out, err := batchOf(cfg, fine, fine, c.body, fine, c.body, fine).Compile(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			for i, compiled := range out {
				switch f := compiled.Failure; {
				case i != 2 && i != 4:
					if f != nil || !bytes.Contains(compiled.Object.Code, []byte("k"+strconv.Itoa(i))) {
						t.Errorf("kernel %d was lost: %+v", i, f)
					}
				case f == nil || f.Kind != c.kind || !strings.Contains(f.Summary(), c.summary) || compiled.Object != nil:
					t.Errorf("kernel %d: %+v", i, f)
				}
			}
		})
	}
}

func TestNullAsAStructIndexHidesNoOtherComplaint(t *testing.T) {
	llvmtest.Tool(t, "spirv-val")
	const (
		field   = "%p = getelementptr {i32, i32}, ptr addrspace(1) %out, i64 %b, i32 0; store i32 %a, ptr addrspace(1) %p;"
		invalid = "%t = trunc i32 %a to i8; %z = zext i8 %t to i16; store i16 %z, ptr addrspace(1) %out"
	)
	out, err := batchOf(config(t, "llc-22", "-mtriple=spirv64-unknown-unknown -O0"), field, invalid, field+invalid, fine).Compile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for i, rejected := range []bool{false, true, true, false} {
		if f := out[i].Failure; (f != nil) != rejected || rejected && !strings.Contains(f.Message, "same bit width") {
			t.Errorf("kernel %d: %+v", i, f)
		}
	}
}

func TestUnknownCapabilityIsNoFinding(t *testing.T) {
	llvmtest.Tool(t, "spirv-val")
	const nibble = "%t = trunc i32 %a to i4; %s = add i4 %t, 3; %z = zext i4 %s to i32; store i32 %z, ptr addrspace(1) %out"
	out, err := batchOf(config(t, "llc-22", "-mtriple=spirv64-unknown-unknown -O0 -spirv-ext=all"), nibble).Compile(t.Context())
	if err != nil || out[0].Object == nil || !bytes.Contains(out[0].Object.Code, []byte("SPV_INTEL_int4")) {
		t.Fatalf("%v %+v", err, out[0].Failure)
	}
}

func TestOnlyARevisedExtensionExcusesAComplaint(t *testing.T) {
	for complaint, excused := range map[string]bool{
		"operand OptNoneINTEL(6094) requires one of these extensions: SPV_INTEL_optnone": true,
		"SubgroupShuffleINTEL must appear in a block":                                    false,
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "spirv-val"), []byte("#!/bin/sh\necho '"+complaint+"' >&2\nexit 1\n"), 0o700); err != nil {
			t.Fatal(err)
		}
		t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
		out, err := batchOf(config(t, "llc-22", "-mtriple=spirv64-unknown-unknown -O0"), fine).Compile(t.Context())
		if err != nil || (out[0].Failure == nil) != excused || excused && !out[0].Object.Unvalidated {
			t.Errorf("%s: %v, %+v", complaint, err, out[0])
		}
	}
}

func TestEditRunsBetweenTwoPasses(t *testing.T) {
	b := batchOf(config(t, "llc-22", "-mtriple amdgcn-amd-amdhsa -mcpu gfx900"), "store i32 12345, ptr addrspace(1) %out")
	b.Stages = []llvmbridge.Stage{llvmbridge.StopAfter("finalize-isel"), llvmbridge.Rewrite(func(mir []byte) ([]byte, error) {
		return bytes.ReplaceAll(mir, []byte(" 12345"), []byte(" 4660")), nil
	}), llvmbridge.StartAfter("finalize-isel")}
	out, err := b.Compile(t.Context())
	if err != nil || out[0].Object == nil || !bytes.Contains(out[0].Object.Code, []byte("0x1234")) {
		t.Fatalf("%v %+v", err, out[0].Failure)
	}
}

func TestProbeRefusesWhatLLCOnlyWarnsOf(t *testing.T) {
	for flags, want := range map[string]string{
		"-mtriple=amdgcn -mcpu=gfx950":            "'gfx950' is not a recognized processor",
		"-mtriple=amdgcn -mattr=+nothing":         "'+nothing' is not a recognized feature",
		"-mtriple=amdgcn -mcpu=gfx900 -no-option": "Unknown command line argument '-no-option'",
		"-mtriple=spirv64":                        `no backend for "spirv64"`,
	} {
		_, err := config(t, "llc-19", flags).Probe(t.Context())
		if !errors.Is(err, llvmbridge.ErrUnknownTarget) || !strings.Contains(err.Error(), want) || errors.FlattenHints(err) == "" {
			t.Errorf("%s: %v", flags, err)
		}
	}
}

// hangingLLC is the real llc, except that a child of it sleeps on a module that mentions 666.
// The file gets that child's process id.
func hangingLLC(t *testing.T, timeout time.Duration) (c llvmbridge.Config, pidFile string) {
	t.Helper()
	c = config(t, "llc-22", "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900")
	dir := t.TempDir()
	script := `#!/bin/sh
module=$(cat)
case "$module" in *666*) sleep 600 & echo $! >"$(dirname "$0")/pid"; wait ;; esac
printf '%s\n' "$module" | llc-22 "$@"
`
	c.LLC.Path, c.LLC.Timeout = filepath.Join(dir, "llc"), timeout
	if err := os.WriteFile(c.LLC.Path, []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	return c, filepath.Join(dir, "pid")
}

func expectGone(t *testing.T, pidFile string) {
	t.Helper()
	text, _ := os.ReadFile(pidFile)
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	for range 100 {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		if syscall.Kill(pid, 0) != nil || bytes.Contains(stat, []byte(") Z")) {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Errorf("process %d is still there", pid)
}

func TestHangCostsOnlyItsKernel(t *testing.T) {
	c, pidFile := hangingLLC(t, 2*time.Second)
	out, err := batchOf(c, fine, "store i32 666, ptr addrspace(1) %out").Compile(t.Context())
	if err != nil || out[0].Object == nil || out[1].Failure == nil || !out[1].Failure.TimedOut() || out[1].Failure.Kind != llvmbridge.Crashed {
		t.Errorf("%v %+v", err, out)
	}
	expectGone(t, pidFile)
}

func TestCancelEndsLLCAndIsNoCrash(t *testing.T) {
	c, pidFile := hangingLLC(t, time.Hour)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for text := []byte(nil); len(text) == 0 && ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
			text, _ = os.ReadFile(pidFile)
		}
		cancel()
	}()
	if _, err := batchOf(c, "store i32 666, ptr addrspace(1) %out").Compile(ctx); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	expectGone(t, pidFile)
}

func TestSummaryDropsWhatVaries(t *testing.T) {
	for message, want := range map[string]string{
		"unable to legalize instruction: %12:_(s4) = G_SDIV %3:_, %4:_":             "unable to legalize instruction: G_SDIV",
		"Cannot select: 0x55d0c8: i64 = mulhs 0x55d0d0, 0x55d0e8":                   "Cannot select: i64 = mulhs",
		"Cannot select: 0x5: i16,ch = AtomicSwap<(load store (s8) on %ir.2)> # D:1": "Cannot select: a flat atomic",
		"line 41: Operand '17[%x]' has 3 components, and '9[%uint]' has 1":          "Operand %x has N components, and %x has N",
	} {
		if got := (&llvmbridge.Failure{Message: message}).Summary(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOneSlowRunIsNoHang(t *testing.T) {
	for name, once := range map[string]string{"it sleeps": "sleep 600", "it is killed": "kill -KILL $$"} {
		t.Run(name, func(t *testing.T) {
			llc := llvmtest.Wrapped(t, `case "$*" in *--version* | *debug-pass*) ;; *) [ -e "$0.once" ] || { touch "$0.once"; `+once+`; } ;; esac; llc "$@"`)
			llc.Timeout = 2 * time.Second
			out, err := batchOf(llvmbridge.Config{LLC: llc, Flags: llvmbridge.Flags{"-mtriple=amdgcn"}}, fine).Compile(t.Context())
			if err != nil || out[0].Object == nil {
				t.Errorf("%v %+v", err, out[0].Failure)
			}
		})
	}
}

func TestFailureCostsTheCallersNoRuns(t *testing.T) {
	llc := llvmtest.Wrapped(t, `echo >>"$0.runs"; llc "$@"`)
	const noSuchInstruction = "%r = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %a, i32 %a, i1 false); store i32 %r, ptr addrspace(1) %out"
	bodies := append([]string{noSuchInstruction}, slices.Repeat([]string{fine}, 40)...)
	b := batchOf(llvmbridge.Config{LLC: llc, Flags: llvmbridge.Flags{"-mtriple=amdgcn", "-mcpu=gfx900", "-O0"}}, bodies...)
	own := b.Uses
	b.Uses = func(i int, function string) bool { return own(i, function) || i%2 == 0 && function == "k0" }
	out, err := b.Compile(t.Context())
	for i, c := range out {
		if (c.Failure != nil) != (i%2 == 0) {
			t.Errorf("test %d: %+v", i, c.Failure)
		}
	}
	if runs, _ := os.ReadFile(llc.Path + ".runs"); err != nil || len(runs) > 4 {
		t.Errorf("%d runs of llc, %v", len(runs), err)
	}
}

func TestTripleNamesTheCPU(t *testing.T) {
	for flags, want := range map[string]string{
		"-mtriple=amdgpu9.0a-amd-amdhsa": "gfx90a", "-mtriple=amdgpu12.00": "gfx1200", "-mtriple=amdgpu9.4--": "gfx9-4-generic",
		"-mtriple=amdgpu11": "gfx11-generic", "-mtriple=amdgpu10.3 -mcpu=gfx1031": "gfx1031", "-mtriple=amdgpu": "",
	} {
		if f := llvmbridge.Flags(strings.Fields(flags)); f.CPU() != want || f.Arch() != "amdgcn" {
			t.Errorf("%s: %s, %s", flags, f.Arch(), f.CPU())
		}
	}
}
