package triage_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

const (
	gfx900  = "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2"
	spirv64 = "-mtriple=spirv64-unknown-unknown -O0"

	sdivTitle = "[AMDGPU] wrong code for signed division done in floats"
	sdwaTitle = "[AMDGPU] si-peephole-sdwa miscompiles a shift"
)

func must[T *ir.Func | *triage.Reduced | *corpus.Store | []*corpus.Repro | []byte](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil || value == nil {
			t.Fatalf("got %v, %v", value, err)
		}
		return value
	}
}

// failing compiles a function that llc must get wrong.
func failing(t *testing.T, llc *llvmbridge.LLC, flags []string, text []byte) *triage.Case {
	t.Helper()
	c := &triage.Case{Pipeline: runner.Plain(llc, flags), Func: must[*ir.Func](t)(ir.ParseFunc(text)), Origin: "test"}
	result, err := (&runner.Executor{}).Try(t.Context(), c.Func, nil, c.Pipeline)
	if c.Result = result.Result; err != nil || !result.Verdict.IsFinding() {
		t.Fatalf("%+v, %v", c.Result, err)
	}
	return c
}

func reduced(t *testing.T, llc *llvmbridge.LLC, flags []string, text []byte) *triage.Reduced {
	t.Helper()
	r := must[*triage.Reduced](t)((&triage.Worker{}).Reduce(t.Context(), failing(t, llc, flags, text), time.Hour))
	r.Finding.ID = "known"
	return r
}

// kernel has the arguments %a and %b, loads %x and %y, and stores the values %r and %s.
func kernel(body string) []byte {
	return []byte(`define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %a, i32 %b) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %px = getelementptr [2 x i32], ptr addrspace(1) %in, i32 %id, i32 0
  %py = getelementptr [2 x i32], ptr addrspace(1) %in, i32 %id, i32 1
  %pr = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %id, i32 0
  %ps = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %id, i32 1
  %x = load i32, ptr addrspace(1) %px
  %y = load i32, ptr addrspace(1) %py
` + strings.ReplaceAll(body, ";", "\n") + `
  store i32 %r, ptr addrspace(1) %pr
  store i32 %s, ptr addrspace(1) %ps
  ret void
}`)
}

func TestTitlesAndBlame(t *testing.T) {
	llc := llvmtest.LLC(t, "llc-22")
	for name, want := range map[string][2]string{
		"amdgcn/sdwa_ashr_i16.ll":      {sdwaTitle, "si-peephole-sdwa"},
		"amdgcn/sdiv_i8_range_min.ll":  {sdivTitle, ""},
		"amdgcn/or_allones_v2i32.ll":   {"[AMDGPU] si-fold-operands miscompiles logic", "si-fold-operands"},
		"amdgcn/uaddo_carry_out.ll":    {"[AMDGPU] wrong code for a carry", "amdgpu-isel"},
		"amdgcn/bitop3_shared_node.ll": {"[AMDGPU] wrong code for logic selected as v_bitop3", ""},
		"spirv/fshl_zero_i32.ll":       {"[SPIR-V] wrong code for a funnel shift", ""},
		"spirv/srem_i12.ll":            {"[SPIR-V] wrong code for srem at odd widths", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text := must[[]byte](t)(os.ReadFile(llvmtest.Cases(t, name)[0]))
			f := reduced(t, llc, corpus.RunFlags(text), text).Finding
			if got := [2]string{f.Title, f.Blame.Pass}; got != want || f.Instructions > 8 || f.Witness.Expected == f.Witness.Actual {
				t.Errorf("%q, want %q, for\n%s%+v", got, want, f.IR, f.Witness)
			}
		})
	}
}

func TestFormsOfACauseShareATitle(t *testing.T) {
	llc := llvmtest.LLC(t, "llc-22")
	for _, body := range []string{
		"%n = ashr i32 %x, 24; %d = or i32 %y, -3; %r = sdiv i32 %n, %d; %s = add i32 %a, %r",
		"%h = trunc i32 %a to i16; %d = ashr i16 %h, 1; %q = sdiv i16 -16384, %d; %r = zext i16 %q to i32; %s = mul i32 %x, %y",
	} {
		if f := reduced(t, llc, strings.Fields(gfx900), kernel(body)).Finding; f.Title != sdivTitle {
			t.Errorf("%q for\n%s", f.Title, f.IR)
		}
	}
}

// trace gives the findings of one kernel, by title, and whether each is new.
func trace(t *testing.T, llc *llvmbridge.LLC, flags string, text []byte, known ...*corpus.Repro) map[string]bool {
	t.Helper()
	store := must[*corpus.Store](t)(corpus.Open(t.TempDir()))
	defer store.Close()
	installed := []*llvmbridge.LLC{llvmtest.LLC(t, "llc-22")}
	triager, err := triage.New(triage.Options{Known: known, Store: store, ReduceFor: time.Hour, Installed: func() []*llvmbridge.LLC { return installed }})
	failure := triage.NewFailure(failing(t, llc, strings.Fields(flags), text))
	if err == nil {
		err = triager.Explain(t.Context(), &triage.Worker{}, failure)
	}
	if err != nil || !failure.Explained {
		t.Fatalf("%+v, %v", failure, err)
	}
	isNew := map[string]bool{}
	findings, _ := triager.Sightings()
	for _, s := range findings {
		if isNew[s.Title] = s.New; s.Hits != 1 {
			t.Errorf("one kernel gave %d hits on %s", s.Hits, s.Title)
		}
	}
	return isNew
}

func TestKnownBugHidesNoOther(t *testing.T) {
	const (
		sdiv = "%n = ashr i32 %x, 24; %d = or i32 %y, -3; %r = sdiv i32 %n, %d;"
		sdwa = "%h = trunc i32 %x to i16; %t = ashr i16 %h, 8; %e = zext i16 %t to i32; %s = add i32 %e, %y;"
	)
	llc := llvmtest.LLC(t, "llc-22")
	for title, body := range map[string]string{sdivTitle: sdiv + "%s = add i32 0, 0", sdwaTitle: sdwa + "%r = add i32 0, 0"} {
		known := reduced(t, llc, strings.Fields(gfx900), kernel(body)).Repro()
		want := map[string]bool{sdivTitle: true, sdwaTitle: true}
		want[title] = false
		if diff := cmp.Diff(want, trace(t, llc, gfx900, kernel(sdiv+sdwa), known)); diff != "" {
			t.Errorf("with %q known: %s", title, diff)
		}
	}
}

func TestOddWidthsAreOneCause(t *testing.T) {
	got := trace(t, llvmtest.LLC(t, "llc-22"), spirv64, []byte(`define spir_kernel void @k(ptr addrspace(1) %out, i8 %a) {
  %t = trunc i8 %a to i5
  %n = or i5 %t, -16
  %q = sdiv i5 %n, 3
  %s = ashr i5 %n, 2
  %x = xor i5 %q, %s
  %r = zext i5 %x to i8
  store i8 %r, ptr addrspace(1) %out
  ret void
}`))
	if titles := slices.Collect(maps.Keys(got)); len(titles) != 1 || !strings.HasSuffix(titles[0], "at odd widths") {
		t.Error(titles)
	}
}

func TestRegressionDoesNotHideBehindAKnownTitle(t *testing.T) {
	text := must[[]byte](t)(os.ReadFile(llvmtest.Cases(t, "amdgcn/uaddo_carry_out.ll")[0]))
	known := reduced(t, llvmtest.LLC(t, "llc-22"), strings.Fields(gfx900), text).Repro()
	llc := llvmtest.Wrapped(t, `llc "$@" | sed 's/v_add_co_u32/v_sub_co_u32/'`)
	got := trace(t, llc, gfx900, kernel(
		"%o = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %a, i32 %b); %c = extractvalue {i32, i1} %o, 1; %r = zext i1 %c to i32; %s = add i32 %x, %y"), known)
	if diff := cmp.Diff(map[string]bool{known.Title: true}, got); diff != "" {
		t.Error(diff)
	}
}

func TestHangIsReduced(t *testing.T) {
	llc := llvmtest.Wrapped(t, `input=$(cat); case $input in *ctpop*) exec sleep 60;; esac; printf %s "$input" | llc "$@"`)
	llc.Timeout = time.Second
	f := reduced(t, llc, strings.Fields(gfx900), kernel("%r = call i32 @llvm.ctpop.i32(i32 %a); %s = mul i32 %r, %r")).Finding
	if !strings.HasSuffix(f.Title, llvmbridge.OutOfTime) || f.Instructions != 1 || !strings.Contains(f.IR, "ctpop") {
		t.Errorf("%q for\n%s", f.Title, f.IR)
	}
}

func TestWhatTheReleaseGetsRightIsARegression(t *testing.T) {
	// It looks just like a built-in bug, which only shows where a result is used twice.
	llc := llvmtest.Wrapped(t, `llc "$@" | sed -E 's/(v_bitop3_b32.*bitop3:)(0x..|[0-9]+)/\10x96/'`)
	got := trace(t, llc, "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2", kernel(
		"%n = and i32 %x, %y; %m = xor i32 %n, %id; %o = or i32 %m, %x; %r = xor i32 %o, %y; %s = add i32 0, 0"), must[[]*corpus.Repro](t)(corpus.BuiltIn())...)
	if diff := cmp.Diff([]bool{true}, slices.Collect(maps.Values(got))); diff != "" {
		t.Error(got)
	}
}
