package amdgcn

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/ir"
)

const twoFunctions = `	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030:xnack-"
	.type	table,@object
table:
	.long	1
	.type	"a b",@function
"a b":                                  ; @"a b"
; %bb.0:
	v_mul_lo_u32 v1, v0, 0x1234
.LBB0_1:                                ; a comment
	.loc	1 2 3
	v_add_nc_u32_e64 v0, v1, s0 clamp
	v_mov_b32_e32 v2, v0
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.type	bad,@function
bad:
	image_sample v0, v0, s[0:7], s[8:11]
.Lfunc_end1:
	.amdgpu_metadata
amdhsa.kernels:
	.end_amdgpu_metadata
`

var oneInteger = ir.Signature{Params: []ir.Param{{Type: ir.I32}}, Result: ir.I32}

func wantHalt(t *testing.T, err error, halt ir.Halt, reason string) {
	t.Helper()
	var h *ir.HaltError
	if !errors.As(err, &h) || h.Halt != halt || h.Reason != reason {
		t.Errorf("got %v, want %q", err, reason)
	}
}

func TestModule(t *testing.T) {
	for _, text := range []string{twoFunctions, "\ufeff" + strings.ReplaceAll(twoFunctions, "\n", "\r\n")} {
		module, err := Parse([]byte(text), Target{CPU: "gfx900"})
		if err != nil || !slices.Equal(module.Names(), []string{"a b", "bad"}) {
			t.Fatal(module.Names(), err)
		}
		_, err = module.Program("bad")
		wantHalt(t, err, ir.Unsupported, "instruction image_sample")
		_, err = module.Program("table")
		wantHalt(t, err, ir.Unsupported, "function missing from the assembly")

		p, err := module.Program("a b")
		if err != nil {
			t.Fatal(err)
		}
		want := "\tv_mul_lo_u32 v1, v0, 0x1234\n.LBB0_1:\n\tv_add_nc_u32_e64 v0, v1, s0 clamp\n\tv_mov_b32_e32 v2, v0\n\ts_setpc_b64 s[30:31]\n"
		if p.Text() != want || p.Len() != 4 || p.Wave() != 32 || p.doubts != 0 {
			t.Errorf("%d instructions, wave %d:\n%s", p.Len(), p.Wave(), p.Text())
		}
		if diff := cmp.Diff([]string{
			"v_mul_lo_u32", "v_add_nc_u32", "v_mov_b32", "s_setpc_b64",
		}, slices.Collect(p.Opcodes)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestTargetIDs(t *testing.T) {
	for id, want := range map[string]string{
		"amdgpu9.0a-amd-amdhsa": "gfx90a", "amdgpu10.30-amd-amdhsa--": "gfx1030", "amdgpu9-amd-amdhsa--gfx906:xnack+": "gfx906",
		"amdgpu9-amd-amdhsa": "gfx9-generic", "amdgpu9.4-amd-amdhsa": "gfx9-4-generic", "amdgpu11": "gfx11-generic",
		"amdgcn-amd-amdhsa--gfx10-3-generic": "gfx10-3-generic",
	} {
		module, err := Parse([]byte(".amdgcn_target \""+id+"\""), Target{})
		if err != nil || module.cpu.Name != want || module.cpu.Generic != strings.Contains(want, "generic") {
			t.Errorf("%s: %+v, %v", id, module.cpu, err)
		}
	}
}

func TestDescriptorOnEitherSideOfTheEnd(t *testing.T) {
	const descriptor = ".section .rodata\n.amdhsa_kernel k\n.amdhsa_private_segment_fixed_size 8\n.end_amdhsa_kernel\n.text\n"
	for _, text := range []string{descriptor + ".Lfunc_end0:\n", ".Lfunc_end0:\n.size k, .Lfunc_end0-k\n" + descriptor} {
		if p := mustDecode(t, "s_endpgm\n"+text+"next:\ns_endpgm\n"); p.desc.value[fieldPrivateSize] != 8 || p.Len() != 1 {
			t.Errorf("%+v from\n%s", p.desc, text)
		}
	}
}

func TestUnsupported(t *testing.T) {
	for text, reason := range map[string]string{
		"v_interp_p1_f32 v0, v1, attr0.x":               "instruction v_interp_p1_f32",
		"v_add_u32_e64 v0, v1, v2 mul:2":                "modifier mul on v_add_u32",
		"v_and_b32_e64 v0, v1, v2 clamp":                "modifier clamp on v_and_b32",
		"v_add3_u32 v0, v1, v2, v3 op_sel:[1,0,0,0]":    "modifier op_sel on v_add3_u32",
		"buffer_load_dword v0, v0, s[0:3], 0 offen tfe": "modifier tfe on buffer_load_dword",
		"v_and_b32_e64 v0, -v1, v2":                     "operands of v_and_b32",
		"v_mov_b32 v256, 0":                             "operands of v_mov_b32",
		"s_mov_b64 s0, 0":                               "operands of s_mov_b64",
		"s_setreg_b32 hwreg(HW_REG_TRAPSTS), s0":        "operands of s_setreg_b32",
		"s_add_u32 s0, s0, f@rel32@lo+4":                "a function or variable that the file does not define",
		"s_branch .LBB9_9":                              "label outside the function",
		".long 0xbf800000":                              "data among the instructions",
	} {
		_, err := decodeText("gfx900", text)
		wantHalt(t, err, ir.Unsupported, reason)
	}
	_, err := decodeText("gfx1310", "s_endpgm")
	wantHalt(t, err, ir.Unsupported, "unknown CPU gfx1310")
}

func TestLaneMasksTellTheWave(t *testing.T) {
	if p, err := decodeText("gfx1100", "v_cmp_eq_u32_e32 vcc, 0, v0"); err != nil || p.Wave() != 64 {
		t.Error(p, err)
	}
}

func mustDecode(t *testing.T, text string) *Program {
	t.Helper()
	p, err := decodeText("gfx900", strings.ReplaceAll(text, " / ", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const ret = " / s_setpc_b64 s[30:31]"

func oneLane(arg, seed u32) *ir.Launch {
	return &ir.Launch{Local: ir.Dim{1}, Seed: uint64(seed), Args: [][]byte{le.AppendUint32(nil, arg)}}
}

func result(t *testing.T, m *Machine, text string, l *ir.Launch) u32 {
	t.Helper()
	outcome, err := m.Run(mustDecode(t, text+ret), &oneInteger, l)
	if err != nil {
		t.Fatal(err)
	}
	return le.Uint32(outcome.Result.Bytes)
}

func TestHalts(t *testing.T) {
	m := new(Machine)
	for text, reason := range map[string]string{
		".L0: / s_branch .L0":    "the code does not end",
		"s_nop 0":                "the code runs past its end",
		"s_mov_b32 s30, 0" + ret: "jump outside the code",
	} {
		_, err := m.Run(mustDecode(t, text), &oneInteger, oneLane(0, 0))
		wantHalt(t, err, ir.Fault, reason)
	}
	_, err := m.Run(mustDecode(t, "s_endpgm"), &oneInteger, &ir.Launch{Local: ir.Dim{2}, Args: [][]byte{{1}}})
	wantHalt(t, err, ir.Unsupported, "launch that does not fit the signature")
}

func TestGarbageFollowsTheSeed(t *testing.T) {
	m := new(Machine)
	for _, text := range []string{
		"v_mov_b32 v0, v9", "v_mov_b32 v0, s40", "v_readlane_b32 s0, v0, 1 / v_mov_b32 v0, s0",
		"buffer_load_dword v0, off, s[0:3], s32 / s_waitcnt vmcnt(0)",
	} {
		first, other, again := result(t, m, text, oneLane(0, 1)), result(t, m, text, oneLane(0, 2)), result(t, m, text, oneLane(0, 1))
		if first == 0 || first == other || first != again {
			t.Errorf("%s gives %#x, %#x and %#x", text, first, other, again)
		}
	}
}

func TestDenormalMode(t *testing.T) {
	for mode, want := range map[string]u32{"0": 0, "3": 2} {
		text := "v_add_f32 v0, v0, v0" + ret + " / .amdhsa_kernel k / .amdhsa_float_denorm_mode_32 " + mode
		if got := result(t, new(Machine), text, oneLane(1, 0)); got != want {
			t.Errorf("mode %s: %#x", mode, got)
		}
	}
}

func TestSomeBuffersStraddleALine(t *testing.T) {
	m, p := new(Machine), mustDecode(t, "s_endpgm")
	straddles := 0
	for seed := range uint64(32) {
		m.start(p, &oneBuffer, &ir.Launch{Local: ir.Dim{1}, Seed: seed, Args: [][]byte{testBuffer()}})
		r := m.regions[regionBuffers]
		if r.base%bufferAlign != 0 {
			t.Errorf("a buffer starts at %#x", r.base)
		}
		straddles += int(bit(r.base>>32 != (r.base+uint64(len(r.data))-1)>>32))
	}
	if straddles < 16 || straddles == 32 {
		t.Errorf("%d of 32 straddle", straddles)
	}
}

func TestTraceGoesUpToAHalt(t *testing.T) {
	p := mustDecode(t, "v_add_co_u32_e32 v1, vcc, -1, v0 / s_cmp_eq_u32 0, 0 / s_trap 2 / s_nop 0")
	steps, err := new(Machine).Trace(p, &oneInteger, oneLane(3, 0), 0)
	wantHalt(t, err, ir.Fault, "trap")
	if diff := cmp.Diff([]ir.Step{
		{Opcode: "v_add_co_u32", Text: "v_add_co_u32_e32 v1, vcc, -1, v0", Values: "v1=0x00000002 vcc=0x0000000000000001"},
		{Opcode: "s_cmp_eq_u32", Text: "s_cmp_eq_u32 0, 0", Values: "scc=1"},
		{Opcode: "s_trap", Text: "s_trap 2"},
	}, steps); diff != "" {
		t.Error(diff)
	}
}

func TestExplainFollowsAResultAcrossLanes(t *testing.T) {
	p := mustDecode(t, "v_not_b32 v1, v31 / v_mov_b32 v2, 7 / v_readfirstlane_b32 s4, v1 / v_mov_b32 v0, s4"+ret)
	l := &ir.Launch{Local: ir.Dim{3}, Args: [][]byte{make([]byte, 12)}}
	lane, steps, err := new(Machine).Explain(p, &oneInteger, l, ir.Place{Param: ir.ResultParam, Offset: 9})
	var values []string
	for _, s := range steps {
		values = append(values, s.Values)
	}
	if err != nil || lane != 2 || !slices.Equal(values, []string{"v1=0xffffffff", "s4=0xffffffff", "v0=0xffffffff"}) {
		t.Errorf("lane %d, steps %v, error %v", lane, steps, err)
	}
}

// FuzzAssembly parses any text, and runs what parses.
func FuzzAssembly(f *testing.F) {
	f.Add(twoFunctions, "gfx1030")
	f.Add("k:\ns_getpc_b64 s[2:3]\ns_add_u32 s2, s2, k@gotpcrel32@lo+4\ns_addc_u32 s3, s3, t@rel32@hi+12\ns_swappc_b64 s[30:31], s[2:3]\n"+
		".Lfunc_end0:\n.type t,@object\nt:\n.long 1\n.zero 4\n.asciz \"a\"\n.size t, 10\n", "gfx900")
	seen := map[string]bool{}
	for _, e := range examples(f) { // one for each shape of operands
		mnemonic, _ := cutWord(e.code)
		if op, enc := lookupOpcode(mnemonic, 9); op == nil || !seen[op.shape+encodingSuffixes[enc]] {
			f.Add("k:\n"+e.text()+"s_endpgm\n", e.cpu)
			if op != nil {
				seen[op.shape+encodingSuffixes[enc]] = true
			}
		}
	}
	var descriptor strings.Builder
	for name := range fieldNames {
		descriptor.WriteString(name + " 1\n")
	}
	f.Add("k:\nds_read_b32 v0, v0\nscratch_store_dword off, v0, off\ns_endpgm\n.amdhsa_kernel k\n"+descriptor.String(), "gfx942")

	params := []ir.Param{{Type: ir.GlobalPtr}, {Type: ir.I64, InReg: true}}
	l := &ir.Launch{Local: ir.Dim{19}, Args: [][]byte{testBuffer(), make([]byte, 8)}}
	m := new(Machine)
	f.Fuzz(func(t *testing.T, text, cpu string) {
		module, err := Parse([]byte(text), Target{CPU: cpu})
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range module.Names() {
			p, err := module.Program(name)
			if err != nil {
				continue
			}
			if p.Len() > 0 && (p.Text() == "" || len(slices.Collect(p.Opcodes)) == 0) {
				t.Error("instructions without text or opcodes")
			}
			for _, sig := range []*ir.Signature{
				{Conv: ir.Kernel, Params: params},
				{Params: params, Result: ir.I16},
				{Conv: "amdgpu_ps", Params: params, Result: ir.I32},
			} {
				if _, err := m.Run(p, sig, l); err != nil {
					break
				}
				if _, err := m.Trace(p, sig, l, 1); err != nil {
					t.Errorf("only the trace halts: %v", err)
				}
				if _, _, err := m.Explain(p, sig, l, ir.Place{}); err != nil {
					t.Errorf("only the explanation halts: %v", err)
				}
			}
		}
	})
}
