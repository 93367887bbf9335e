package evidence

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
)

func must[T any](t *testing.T) func(T, error) T {
	return func(v T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func lli(t *testing.T, module string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), llvmtest.Tool(t, "lli-22"))
	cmd.Stdin = strings.NewReader(module)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("lli: %v\n%s\n%s", err, out, module)
	}
	return strings.TrimSpace(string(out))
}

func entryOf(t *testing.T, text []byte) *ir.Func {
	d := must[*ir.File](t)(ir.Parse(text)).Definitions[0]
	return must[*ir.Func](t)(d.Func, d.Err)
}

// The instructions are those that docs/bugs.md blames.
func TestKnownBugs(t *testing.T) {
	llc := must[*llvmbridge.LLC](t)(llvmbridge.Find(t.Context(), llvmtest.Tool(t, "llc-22"), 0))
	for bug, want := range map[string]struct{ culprit, reading string }{
		"ashr-pk-high-half":    {"v_ashr_pk_u8_i32", "v_ashr_pk_u8_i32 and"},
		"sdiv24-minimum":       {"v_bfe_i32", "Approximate"},
		"perm-ashr-bytes":      {"v_perm_b32", ""},
		"carry-out":            {"not stored", ""},
		"spirv-smul-overflow":  {"OpINotEqual", ""},
		"spirv-funnel-shift":   {"OpFunctionCall", "A shift by the width"},
		"wave-reduce-constant": {"v_mov_b32", ""},
		"wave-reduce-scc":      {"not stored", ""},
		"spirv-odd-widths":     {"stray", ""},
		"int-to-bf16-rounding": {"v_add_u32", ""},
	} {
		t.Run(bug, func(t *testing.T) {
			text := must[[]byte](t)(os.ReadFile("../../corpus/known/" + bug + "/1.ll"))
			repro, f := must[*corpus.Repro](t)(corpus.DecodeRepro(text)), entryOf(t, text)
			var executor runner.Executor
			p := runner.Plain(llc, repro.Flags)
			r := must[runner.Result](t)(executor.Try(t.Context(), f, repro.Launch, p))
			e := must[*corpus.Evidence](t)(Gather(f, p.Dialect(), r.Wave, r.Program, r.Result))
			got := map[[2]bool]string{{true, false}: "not stored", {false, true}: "stray"}[[2]bool{e.NotStored, e.Stray}]
			if e.Culprit != nil {
				got = e.Trace[e.Culprit.Step].Opcode
			}
			if readings := strings.Join(e.Readings, "\n"); got != want.culprit || !strings.HasPrefix(readings, want.reading) || want.reading == "" && readings != "" {
				t.Errorf("got %s (%+v) and %q, want %+v", got, e.Culprit, readings, want)
			}
			if !strings.Contains(e.Values, "  ; ") {
				t.Errorf("no value is shown in\n%s", e.Values)
			}
			witness, err := executor.Explain(f, r)
			switch {
			case err != nil:
				t.Fatal(err)
			case (e.Module == "") != (bug == "wave-reduce-constant" || bug == "int-to-bf16-rounding"):
				t.Errorf("the module is %q: %s", e.Module, e.NoModule)
			case e.Module != "" && lli(t, e.Module) != witness.Expected:
				t.Errorf("lli prints %s, want %s", lli(t, e.Module), witness.Expected)
			}
		})
	}
}

// The module must print what the interpreter has, in any lane of any kind of function.
func TestModuleAgreesWithTheInterpreter(t *testing.T) {
	for _, name := range []string{"intrinsics", "grid", "callable", "bfloat"} {
		f := entryOf(t, must[[]byte](t)(os.ReadFile("testdata/"+name+".ll")))
		launches := inputs.Launches(f, 64, 0)
		for i, l := range []ir.Launch{launches[3], launches[11], launches[len(launches)-1]} {
			c := &failure{f: f, waveSize: 64, Result: oracle.Result{Launch: &l}}
			if f.Conv == ir.Kernel {
				l.Local, l.Groups, l.Args = ir.Dim{10, 7}, ir.Dim{1, 2}, slices.Concat([][]byte{make([]byte, 1<<14)}, l.Args[1:])
				c.Place.Offset = 80 * (37 + 50*i)
			} else {
				c.Place = ir.Place{Param: ir.ResultParam, Offset: (l.Items() - 1) * f.Result.Size()}
			}
			if err := c.reference.Load(f, 64); err != nil {
				t.Fatal(err)
			}
			writer, expected, err := c.reference.Watch(&l, c.Place)
			if c.writer = writer; err != nil || writer.Instr == nil {
				t.Fatal(name, writer, err)
			}
			offset, size := c.place()
			module := must[string](t)(c.hostModule())
			if got, want := lli(t, module), oracle.Hex(memoryAt(&expected.Outcome, c.Place.Param), offset, size); got != want {
				t.Errorf("lli prints\n%s, want\n%s, for\n%s", got, want, module)
			}
		}
	}
}

func TestReadings(t *testing.T) {
	for text, want := range map[string]string{
		"v_add_u16_e32 v0, v1, v2":     "A 16-bit result",
		"v_add_u16 v0.l, v1.l, v2.l":   "",
		"v_pk_add_u16 v0, v1, 1.0":     "An inline float",
		"s_mov_b64 s[0:1], 0x80000000": "A literal",
		"s_mov_b64 s[0:1], 0x7fffffff": "",
		"v_movrels_b32_e32 v0, v1":     "A register index",
		"OpLoad i24 %0":                "SPIR-V gives",
		"OpLoad i32 %0":                "",
	} {
		opcode := strings.TrimSuffix(strings.Fields(text)[0], "_e32")
		if got := strings.Join(readings([]ir.Step{{Opcode: opcode, Text: text}}), ""); !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%s needs %q, want %q", text, got, want)
		}
	}
}
