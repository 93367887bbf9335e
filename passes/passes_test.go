package passes_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/passes"
	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// setup is an llc, by its major version, and a way to run it.
type setup struct {
	LLVM, Wave, Opt int
	GlobalISel      bool
}

func flagsOf(c setup) []string {
	return []string{"-mtriple=amdgcn-amd-amdpal", cpuFor[c.Wave], fmt.Sprint("-O", c.Opt),
		fmt.Sprint("-global-isel=", c.GlobalISel), "-verify-machineinstrs"}
}

// compile runs a MIR pass inside the real llc.
func compile(t *testing.T, p passes.Pass, c setup, source []byte) (assembly string, fired map[string]int) {
	t.Helper()
	_, pipeline := runLLC(t, c.LLVM, nil, append(flagsOf(c), "-debug-pass=Arguments")...)
	config := passes.Config{GlobalISel: c.GlobalISel, Wave: c.Wave, Opt: c.Opt, Pipeline: strings.Fields(strings.ReplaceAll(string(pipeline), " -", " "))}
	stage := must[string](t)(p.Stage(config))
	before, _ := runLLC(t, c.LLVM, source, append(flagsOf(c), "-stop-after="+stage)...)
	after, fired, err := p.RewriteMIR(before, config)
	if err != nil {
		t.Fatal(err)
	}
	out, _ := runLLC(t, c.LLVM, after, append(flagsOf(c), "-start-after="+stage, "-x=mir")...)
	return string(out), fired
}

func usersFile(t *testing.T, c setup) []byte {
	text := string(must[[]byte](t)(os.ReadFile("testdata/users.ll")))
	if c.GlobalISel { // It takes source locations, but cannot give a debug value a bank.
		text = strings.ReplaceAll(text, "call void @llvm.dbg.value", ";")
	}
	return []byte(strings.ReplaceAll(text, "WAVE", strconv.Itoa(c.Wave)))
}

func TestPassesRunOnUsersFunctions(t *testing.T) {
	for _, p := range passes.All() {
		for _, c := range []setup{
			{LLVM: 16, Wave: 32, Opt: 2}, {LLVM: 19, Wave: 64, Opt: 2}, {LLVM: 19, Wave: 32}, {LLVM: 22, Wave: 32, Opt: 2}, {LLVM: 22, Wave: 64},
		} {
			if c.GlobalISel = p.Name == "ballot" || p.Name == "s1ext"; p.MIR == nil {
				continue
			}
			t.Run(fmt.Sprintf("%s/llc-%d/wave%d/O%d", p.Name, c.LLVM, c.Wave, c.Opt), func(t *testing.T) {
				if _, fired := compile(t, p, c, usersFile(t, c)); fired["a shader's name"] == 0 || fired["plain"] == 0 {
					t.Errorf("fired on %v, want both functions", fired)
				}
			})
		}
	}
}

func instructions(assembly string) []string {
	return slices.DeleteFunc(strings.Split(assembly, "\n"), func(line string) bool {
		return !strings.HasPrefix(line, "\t") || strings.HasPrefix(strings.TrimSpace(line), ".")
	})
}

// Wave32 and llc 19 print the most that they cannot read.
func TestRoundTripKeepsTheCode(t *testing.T) {
	idle := named(t, "bitset")
	idle.MIR = func(*mir.Function) int { return 0 }
	for _, c := range []setup{{LLVM: 16}, {LLVM: 19}, {LLVM: 22}, {LLVM: 19, GlobalISel: true}, {LLVM: 22, GlobalISel: true}} {
		c.Wave, c.Opt = 32, 2
		direct, _ := runLLC(t, c.LLVM, usersFile(t, c), flagsOf(c)...)
		resumed, _ := compile(t, idle, c, usersFile(t, c))
		if diff := cmp.Diff(instructions(string(direct)), instructions(resumed)); diff != "" || !strings.Contains(resumed, "s_cbranch") {
			t.Errorf("%+v: -direct +resumed:\n%s", c, diff)
		}
	}
}

func TestScalarCarryTakesOneSelect(t *testing.T) {
	const source = `
define amdgpu_cs i32 @k(i32 inreg %a, i32 inreg %b) {
  %sum = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  %carry = extractvalue { i32, i1 } %sum, 1
  %r = select i1 %carry, i32 1, i32 0
  ret i32 %r
}
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)`
	for _, c := range []setup{{LLVM: 16, Opt: 2}, {LLVM: 19, Opt: 2}, {LLVM: 22, Opt: 2}, {LLVM: 22}} {
		c.Wave, c.GlobalISel = 64, true
		assembly, fired := compile(t, named(t, "s1ext"), c, []byte(source))
		if fired["k"] == 0 || strings.Count(assembly, "s_cselect") != 1 || strings.Contains(assembly, "s_and") {
			t.Errorf("%+v: after %d rewrites:\n%s", c, fired["k"], strings.Join(instructions(assembly), "\n"))
		}
	}
}

func TestStage(t *testing.T) {
	const alreadyDone = " already turns extensions of scalar booleans into selects"
	gisel := func(pipeline ...string) passes.Config { return passes.Config{GlobalISel: true, Pipeline: pipeline} }
	dag := func(pipeline ...string) passes.Config { return passes.Config{Pipeline: pipeline} }
	for _, test := range []struct {
		pass   string
		config passes.Config
		want   string
	}{
		{"ballot", gisel("amdgpu-regbank-combiner"), "amdgpu-regbank-combiner"},
		{"ballot", gisel(), "error: this pipeline has no amdgpu-regbank-combiner"},
		{"ballot", gisel("amdgpu-reg-bank-combiner"), "amdgpu-reg-bank-combiner"},
		{"ballot", dag(), "error: needs GlobalISel"},
		{"s1ext", gisel("amdgpu-regbankselect"), "amdgpu-regbankselect"},
		{"s1ext", gisel("amdgpu-regbankselect", "amdgpu-regbanklegalize"), "error: this pipeline's amdgpu-regbanklegalize" + alreadyDone},
		{"s1ext", gisel("amdgpu-reg-bank-select", "amdgpu-reg-bank-legalize"), "error: this pipeline's amdgpu-reg-bank-legalize" + alreadyDone},
		{"s1ext", dag(), "error: needs GlobalISel"},
		{"readfirstlane", dag("finalize-isel", "si-fold-operands"), "si-fold-operands"},
		{"readfirstlane", gisel("si-fold-operands"), "error: needs SelectionDAG"},
		{"bitset", gisel("finalize-isel"), "finalize-isel"},
		{"bitset", passes.Config{SPIRV: true, Pipeline: []string{"finalize-isel"}}, "error: needs amdgcn"},
		{"widen", passes.Config{SPIRV: true}, ""},
		{"widen", dag(), "error: needs SPIR-V"},
	} {
		got, err := named(t, test.pass).Stage(test.config)
		if err != nil {
			got = "error: " + err.Error()
		}
		if got != test.want {
			t.Errorf("%s in %+v: got %q, want %q", test.pass, test.config, got, test.want)
		}
	}
}

func TestTable(t *testing.T) {
	for _, p := range passes.All() {
		if p.Change == "" || p.Summary == "" || !slices.Contains(gen.Families(), p.Family) || (p.MIR == nil) == (p.IR == nil) {
			t.Errorf("incomplete row: %+v", p)
		}
	}
}

func TestFunctionThatGlobalISelGaveUpOnStays(t *testing.T) {
	text := must[[]byte](t)(os.ReadFile("testdata/ballot.wave32.mir"))
	text = bytes.Replace(text, []byte("name: logic\n"), []byte("name: logic\nfailedISel: true\n"), 1)
	_, fired, err := named(t, "ballot").RewriteMIR(text, passes.Config{Wave: 32})
	if diff := cmp.Diff(map[string]int{"wider_than_the_wave": 1}, fired); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestFunctionWithAWaveOfItsOwn(t *testing.T) {
	text := must[[]byte](t)(os.ReadFile("testdata/ballot.wave32.mir"))
	out, _, err := named(t, "ballot").RewriteMIR(text, passes.Config{Wave: 64, OwnWave: map[string]int{"logic": 32}})
	if err != nil || !strings.Contains(mir.FunctionText(out, "logic"), "$exec_lo") ||
		!strings.Contains(mir.FunctionText(out, "wider_than_the_wave"), "$exec\n") {
		t.Errorf("%v\n%s", err, out)
	}
}

// With extended types sN lingers beside iN, and a float keeps its own type.
func TestMixedTypes(t *testing.T) {
	const text = `name: f
body: |
  bb.0:
    %0:sgpr(f32) = COPY $sgpr0
    %1:sgpr(s32) = G_FCMP floatpred(olt), %0(f32), %0
    %2:vcc(s1) = G_AMDGPU_COPY_VCC_SCC %1(s32)
    %3:sgpr(i64) = G_INTRINSIC_CONVERGENT intrinsic(@llvm.amdgcn.ballot), %2(s1)
    %4:sgpr(s32) = G_ICMP intpred(eq), %3(i64), %3
    %5:sgpr(i1) = G_TRUNC %4(s32)
    %6:sgpr(i32) = G_ZEXT %5(i1)
    S_ENDPGM 0, implicit %6(i32)
`
	for pass, want := range map[string]string{"ballot": "%8:vgpr(f32) = COPY %0(f32)", "s1ext": "%6:sgpr(i32) = COPY %4(s32)"} {
		if out, _, err := named(t, pass).RewriteMIR([]byte(text), passes.Config{Wave: 64}); err != nil || !strings.Contains(string(out), want) {
			t.Errorf("%s: %v; want %s in\n%s", pass, err, want, out)
		}
	}
}

// FuzzRewriteMIR wants no text to make a pass panic or hang, or print what cannot be read again.
func FuzzRewriteMIR(f *testing.F) {
	for _, name := range []string{"ballot", "s1ext", "readfirstlane", "bitset"} {
		for function := range bytes.SplitAfterSeq(must[[]byte](f)(os.ReadFile("testdata/"+name+".wave64.mir")), []byte("...\n")) {
			f.Add(function)
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, p := range passes.All() {
			if out, _, err := p.RewriteMIR(text, passes.Config{Wave: 64}); err == nil {
				must[*mir.Module](t)(mir.Parse(out, 64))
			}
		}
	})
}
