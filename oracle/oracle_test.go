package oracle_test

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

const wave = 64

// function takes %x and returns %r. Its code finds the one in v0, and leaves the other there.
func function(t *testing.T, body string) *ir.Func {
	t.Helper()
	f, err := ir.ParseFunc([]byte("define i32 @f(i32 %x) {\n" + strings.ReplaceAll(body, " / ", "\n") + "\nret i32 %r\n}\n"))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func assemble(code string) (oracle.Program, error) {
	text := ".type f,@function\nf:\ns_waitcnt vmcnt(0) lgkmcnt(0)\n" + strings.ReplaceAll(code, " / ", "\n") + "\ns_setpc_b64 s[30:31]\n.Lfunc_end0:\n"
	return oracle.Load([]byte(text), oracle.Target{Target: amdgcn.Target{CPU: "gfx900", Wave: wave}}).Program("f")
}

func program(t *testing.T, code string) oracle.Program {
	t.Helper()
	p, err := assemble(code)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// launches has one of four lanes for each value of %x.
func launches(xs ...uint32) (all []ir.Launch) {
	for _, x := range xs {
		all = append(all, ir.Launch{Local: ir.Dim{4}, Seed: 1, Args: [][]byte{bytes.Repeat(binary.LittleEndian.AppendUint32(nil, x), ir.MaxLanes)}})
	}
	return all
}

func TestJudge(t *testing.T) {
	const (
		increment = "%r = add i32 %x, 1"
		noWrap    = "%r = add nuw i32 %x, 1"
		saturate  = "v_add_u32_e64 v0, v0, 1 clamp" // differs from increment at 0xffffffff alone
		divide    = "%r = udiv i32 7, %x"
		third     = "v_rcp_f32 v0, 0x40400000" // 1/3 rounds to 0x3eaaaaab, or 1051372203
	)
	for _, c := range []struct {
		name, body, code string
		xs               []uint32
		want             oracle.Verdict
		reason           string
	}{
		{"right code", increment, "v_add_u32 v0, 1, v0", []uint32{0, 0xffffffff}, oracle.Match, ""},
		{"wrong on the last launch only", increment, saturate, []uint32{0, 1, 0xffffffff}, oracle.WrongValue, ""},
		{"wrong in the top bit only", increment, "v_add_u32 v0, 0x80000001, v0", []uint32{0}, oracle.WrongValue, ""},
		{"a register that nothing set is not zero", "%r = and i32 %x, 0", "v_mov_b32 v0, v9", []uint32{0}, oracle.WrongValue, ""},
		{"a wild load", increment, "v_mov_b32 v1, 0 / global_load_dword v0, v[0:1], off", []uint32{8}, oracle.Fault, ""},
		{"an endless loop", increment, ".LBB0_1: / s_branch .LBB0_1", []uint32{0}, oracle.Fault, ""},
		{"a lane mask too narrow for the wave", "%r = call i32 @llvm.amdgcn.ballot.i32(i1 true)", "", []uint32{0}, oracle.Unsupported, "lane mask"},

		{"poison is not compared", noWrap, saturate, []uint32{5, 0xffffffff}, oracle.Match, ""},
		{"poison excuses no other launch", noWrap, "v_mov_b32 v0, 0", []uint32{0xffffffff, 5}, oracle.WrongValue, ""},
		{"poison alone is no pass", noWrap, saturate, []uint32{0xffffffff}, oracle.Undecided, "poison"},
		{"a launch with undefined behaviour is dropped", divide, "v_mov_b32 v0, 7", []uint32{0, 1, 0}, oracle.Match, ""},
		{"undefined behaviour alone is no pass", divide, "v_mov_b32 v0, 7", []uint32{0}, oracle.Undecided, "division"},
		{"no launch is no pass", increment, "v_add_u32 v0, 1, v0", nil, oracle.Undecided, ""},

		{"the nearest reciprocal", "%r = add i32 %x, 1051372203", third, []uint32{0}, oracle.Match, ""},
		{"right with the reciprocal one up", "%r = add i32 %x, 1051372204", third, []uint32{0}, oracle.Undecided, "approximate"},
		{"right with the reciprocal one down", "%r = add i32 %x, 1051372202", third, []uint32{0}, oracle.Undecided, "approximate"},
		{"wrong with every reciprocal", "%r = add i32 %x, 1051372205", third, []uint32{0}, oracle.WrongValue, ""},
		{"an open launch hides no wrong one", "%r = add i32 %x, 1051372204", third, []uint32{0, 1}, oracle.WrongValue, ""},
		{"a right launch settles no open one", "%r = add i32 %x, 1051372203", third, []uint32{1, 0}, oracle.Undecided, "approximate"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var o oracle.Oracle
			got := o.Judge(function(t, c.body), wave, launches(c.xs...), program(t, c.code))[0]
			if got.Verdict != c.want || !strings.Contains(got.Reason, c.reason) || got.Verdict.IsFinding() && got.Launch == nil {
				t.Errorf("got %+v, want %s", got, c.want)
			}
		})
	}
}

func TestBuildsShareTheInterpretersRuns(t *testing.T) {
	var o oracle.Oracle
	f := function(t, "%q = udiv i32 %x, %x / %r = add nuw i32 %x, %q")
	given := launches(0, 0xffffffff, 1, 2)
	got := o.Judge(f, wave, given, program(t, "v_mov_b32 v0, 2"), program(t, "v_add_u32 v0, 1, v0"))
	if got[0].Verdict != oracle.WrongValue || got[0].Launch != &given[3] || got[1].Verdict != oracle.Match {
		t.Errorf("%+v", got)
	}
	// The first launch divides by zero, and the second gives poison in four lanes.
	if o.Run != 4 || o.Discarded != 1 || o.PoisonBytes != 16 {
		t.Errorf("%d launches, %d discarded, %d bytes of poison", o.Run, o.Discarded, o.PoisonBytes)
	}
	if c := got[1].Coverage; c.Launches != 4 || c.Unjudged != 2 || !strings.Contains(c.Why, "division") {
		t.Errorf("the match rests on %+v", c)
	}
}

func TestCodeThatCannotBeRunIsNoPass(t *testing.T) {
	_, unknown := assemble("v_novel_f32 v0, v0")
	if got := oracle.Halted(unknown); got.Verdict != oracle.Unsupported || !strings.Contains(got.Reason, "v_novel_f32") {
		t.Errorf("an unknown opcode: %+v", got)
	}
	_, damaged := oracle.Load([]byte("this is not a SPIR-V module."), oracle.Target{SPIRV: true}).Program("f")
	if got := oracle.Halted(damaged); got.Verdict != oracle.Invalid {
		t.Errorf("a damaged module: %+v", got)
	}
}

func TestOnlyAMatchOrAFindingIsJudged(t *testing.T) {
	findings := []oracle.Verdict{"wrong-value", "fault", "crash", "invalid"}
	for _, v := range oracle.Verdicts {
		if want := slices.Contains(findings, v); v.IsFinding() != want || v.IsJudged() != (want || v == "match") {
			t.Errorf("%s: finding %v, judged %v", v, v.IsFinding(), v.IsJudged())
		}
	}
}

func TestWitnessIsTheWrongLanes(t *testing.T) {
	var o oracle.Oracle
	f, p := function(t, "%r = ashr i32 %x, 4"), program(t, "v_mov_b32 v1, 9 / v_lshrrev_b32 v0, 4, v0")
	given := launches(0x100)
	binary.LittleEndian.PutUint32(given[0].Args[0][2*4:], 0x80000000)
	got, err := o.Explain(f, wave, p, o.Judge(f, wave, given, p)[0])
	if err != nil {
		t.Fatal(err)
	}
	if len(got.Steps) == 0 || got.Steps[0].Opcode != "v_lshrrev_b32" {
		t.Errorf("the steps are %+v", got.Steps)
	}
	want := &oracle.Witness{Lane: 2, Lanes: 4, Inputs: []string{"%x = 0x80000000"}, Place: "the result", Expected: "0xf8000000", Actual: "0x08000000", Steps: got.Steps}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestHexMarksUndefinedBits(t *testing.T) {
	for want, undefined := range map[string][]byte{"0x3412": nil, "0x?41?": {0x0f, 0xf0}, "0x3410 with undefined bits": {0x02, 0}} {
		if got := oracle.Hex(ir.Memory{Bytes: []byte{0x12, 0x34}, Undefined: undefined}, 0, 2); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func kernel(t *testing.T, body string) *ir.Func {
	t.Helper()
	f, err := ir.ParseFunc([]byte("define void @f(ptr addrspace(1) %p, i32 %x) {\n" + strings.ReplaceAll(body, " / ", "\n") + "\nret void\n}\n"))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestAMatchNeedsSomethingToCompare(t *testing.T) {
	const (
		never  = "%c = icmp eq i32 %x, 9 / br i1 %c, label %a, label %b / a: / store i32 %x, ptr addrspace(1) %p / br label %b / b:"
		nibble = "%n = trunc i32 %x to i4 / store i4 %n, ptr addrspace(1) %p"
		store  = "global_store_byte v[0:1], v2, off / s_waitcnt vmcnt(0)"
	)
	for _, c := range []struct {
		name, body, code string
		want             oracle.Verdict
	}{
		{"no store runs", never, "s_nop 0", oracle.Undecided},
		{"a stray write is still wrong", never, store, oracle.WrongValue},
		{"a store of what was there is compared", "store i8 0, ptr addrspace(1) %p", "s_nop 0", oracle.Match},
		{"an i4 is zero-extended", nibble, "v_and_b32 v2, 15, v2 / " + store, oracle.Match},
		{"its padding is not free", nibble, store, oracle.WrongValue},
	} {
		given := launches(0x35)
		given[0].Args = [][]byte{make([]byte, 4*ir.MaxLanes), given[0].Args[0]}
		if got := new(oracle.Oracle).Judge(kernel(t, c.body), wave, given, program(t, c.code))[0]; got.Verdict != c.want {
			t.Errorf("%s: %+v", c.name, got)
		}
	}
}

func TestFloatsAreJudgedByRefinement(t *testing.T) {
	const (
		nan, zero, x = 0x7fc00001, 0, 0x3f800800
		square       = "%m = fmul float %x, %x / %r = fsub float %m, 0x3FF0020000000000" // 0, or 2^-24 if fused
		fused        = "v_mov_b32 v1, 0xbf801000 / v_fma_f32 v0, v0, v0, v1"
	)
	for _, c := range []struct {
		body, code, flag string
		x                uint32
		expected         string // in the witness, or empty for a match
	}{
		{"%r = fadd float %x, 1.0", "v_mov_b32 v0, -1", "", nan, ""},
		{"%r = fadd float %x, 1.0", "v_mov_b32 v0, 1.0", "", nan, "any quiet NaN"},
		{"%r = fneg float %x", "v_mov_b32 v0, -1", "", nan, "0xffc00001 (NaN)"},
		{"%r = fsub float 0.0, %x", "v_xor_b32 v0, 0x80000000, v0", "", zero, "0x00000000 (0)"},
		{"%r = fsub nsz float 0.0, %x", "v_xor_b32 v0, 0x80000000, v0", "", zero, ""},
		{"%r = fsub float 0.0, %x", "v_xor_b32 v0, 0x80000000, v0", "--enable-no-signed-zeros-fp-math=1", zero, ""},
		{square, fused, "", x, "0x00000000 (0)"},
		{square, fused, "-fp-contract=fast", x, ""},
		{square, "v_mov_b32 v0, 1", "-fp-contract=fast", x, "0x00000000 (0) or 0x33800000 (5.9604645e-08)"},
	} {
		f, err := ir.ParseFunc([]byte("define float @f(float %x) {\n" + strings.ReplaceAll(c.body, " / ", "\n") + "\nret float %r\n}\n"))
		if err != nil {
			t.Fatal(err)
		}
		var o oracle.Oracle
		f, p := oracle.Relax(f, []string{"-O2", c.flag}), program(t, c.code)
		r, w := o.Judge(f, wave, launches(c.x), p)[0], &oracle.Witness{}
		if r.Verdict != oracle.Match {
			w, err = o.Explain(f, wave, p, r)
		}
		if err != nil || w.Expected != c.expected || o.Floats != 4 || o.ExactFloats != 4 {
			t.Errorf("%s against %s: %+v, %+v, %+v, %v", c.body, c.code, r, w, o.Counts, err)
		}
	}
}
