package mir

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
)

func parse(t testing.TB, text string) *Module {
	t.Helper()
	m, err := Parse([]byte(text), 64)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func realMIR(t testing.TB, llc, path string, flags ...string) string {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), llvmtest.Tool(t, llc), append(flags, "-mtriple=amdgcn", "-mcpu=gfx900")...)
	cmd.Stdin = bytes.NewReader(bytes.ReplaceAll(source, []byte("WAVE"), []byte("64")))
	text, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v", cmd, err)
	}
	return string(text)
}

func TestRealMIRPrintsAsItWasRead(t *testing.T) {
	for _, llc := range []string{"llc-16", "llc-19", "llc-22"} {
		for _, path := range append(llvmtest.Cases(t, "amdgcn/ballot_gisel_no_exec.ll"), "../testdata/users.ll") {
			for _, flags := range []string{"-global-isel -global-isel-abort=2 -stop-before=instruction-select", "-stop-after=si-fold-operands", "-stop-after=si-insert-waitcnts"} {
				text := realMIR(t, llc, path, strings.Fields(flags)...)
				m := parse(t, text)
				if diff := cmp.Diff(text, string(m.Text())); diff != "" || len(m.Functions) != strings.Count(text, "\nbody:") {
					t.Errorf("%s %s %s: %d functions\n%s", llc, flags, path, len(m.Functions), diff)
				}
				// An edit prints from the model, so that must hold the whole line too.
				for _, f := range m.Functions {
					for mi := range f.Instrs() {
						if want := strings.TrimSpace(mi.line); mi.String() != want {
							t.Errorf("%s %s:\n got %s\nwant %s", llc, flags, mi, want)
						}
					}
				}
			}
		}
	}
}

const sample = `--- |
  name: not a function
...
---
name:            'it''s'
registers:
  - { id: 9, class: _, preferred-register: '' }
body:             |
  bb.0.entry:
    successors: %bb.1(0x80000000)
    liveins: $sgpr0
  
    %0:sreg_64 = COPY $sgpr0_sgpr1
    %1:sreg_32 = nsw S_ADD_I32 killed %0.sub0, 1, implicit-def $scc, debug-location !6
    DBG_VALUE %1, $noreg, !5, !DIExpression(DW_OP_constu, 1)
    INLINEASM &"a = b, (", 1 /* sideeffect attdialect */, def %2:sreg_32, %stack.0
  
  bb.1 (align 4):
    successors: %bb.1, %bb.2
    liveins: $scc
  
    S_CMP_EQ_U32 %2, 0, implicit-def $scc
  
  bb.2:
    S_ENDPGM 0
...
---
name:            second
body:             |
  bb.0:
    %0:sgpr(s32) = nuw nusw G_PTR_ADD %1, %2(s32)
    $vgpr0 = V_ADDC_U32_e32 0, $vgpr0, implicit-def dead $vcc_lo, implicit $vcc_lo, implicit $exec
    S_CBRANCH_VCCZ %bb.0, implicit $vcc_lo, debug-location !6
...
`

func TestModel(t *testing.T) {
	f := parse(t, sample).Functions[0]
	add, asm := f.Reg("%1").Def(), f.Blocks[0].Last
	for fact, holds := range map[string]bool{
		"the name is unquoted":               f.Name == "it's",
		"flags are not the opcode":           add.Is("S_ADD_I32"),
		"a sub-register has no definition":   add.Arg(0).Sub == "sub0" && add.Arg(0).Def() == nil && add.Arg(0).Reg.Def().Is("COPY"),
		"debug uses do not count":            add.Dst().NumUses() == 0 && f.Reg("%2").NumUses() == 1,
		"inline assembly defines":            f.Reg("%2").Def() == asm && len(asm.Args) == 4 && asm.Arg(3).Reg == nil,
		"SCC lives into a block that has it": add.SCCLiveAfter() && !f.Blocks[2].First.SCCLiveAfter(),
		"SCC dies at its next definition":    !f.Blocks[0].First.SCCLiveAfter(),
		"only bb.1 is a loop":                !f.Blocks[0].InLoop() && f.Blocks[1].InLoop() && !f.Blocks[2].InLoop(),
		"new registers clear the table":      f.NewReg("sgpr", "s32").Name == "%10",
	} {
		if !holds {
			t.Errorf("false: %s", fact)
		}
	}
}

func TestEdit(t *testing.T) {
	m := parse(t, sample)
	add := m.Functions[0].Reg("%1").Def()
	b := Before(add)
	b.Build(b.NewReg("sreg_32", ""), "S_NOT_B32", add.Arg(0), Clobber(b.Reg(SCC)))
	add.Erase()
	const want = `    %0:sreg_64 = COPY $sgpr0_sgpr1
    %10:sreg_32 = S_NOT_B32 %0.sub0, implicit-def dead $scc, debug-location !6
    DBG_VALUE $noreg, $noreg, !5, !DIExpression(DW_OP_constu, 1)
`
	if got := FunctionText(m.Text(), "it's"); !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant in it\n%s", got, want)
	}
}

func TestMakeReadable(t *testing.T) {
	m := parse(t, sample)
	m.Functions[1].MakeReadable()
	const want = `  bb.0:
    %0:sgpr(s32) = nuw G_PTR_ADD %1, %2(s32)
    $vgpr0 = V_ADDC_U32_e32 0, $vgpr0, implicit-def dead $vcc, implicit $vcc_lo, implicit $exec, implicit undef $vcc
    S_CBRANCH_VCCZ %bb.0, implicit $vcc_lo, implicit undef $vcc, debug-location !6
`
	if diff := cmp.Diff(want, FunctionText(m.Text(), "second")); diff != "" {
		t.Error(diff)
	}
}

func TestFunctionTextOfNoFunction(t *testing.T) {
	if got := FunctionText([]byte(sample), "not a function"); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"name: f\nbody: |\n    S_NOP 0\n":                    "MIR line 3, in function f: expected a block's label",
		"name: f\nbody: |\n  bb.0:\n    successors: %bb.7\n": "MIR line 5, in function f: no block is labelled bb.7",
	} {
		if _, err := Parse([]byte(text), 64); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, text []byte) {
		m, err := Parse(text, 64)
		if err != nil {
			return
		}
		if !bytes.Equal(m.Text(), text) {
			t.Fatalf("printed as %q", m.Text())
		}
		for _, f := range m.Functions {
			FunctionText(text, f.Name)
			f.MakeReadable()
			for mi := range f.Instrs() {
				mi.SCCLiveAfter()
				mi.Erase()
			}
		}
	})
}

func BenchmarkRoundTrip(b *testing.B) {
	path := llvmtest.Cases(b, "amdgcn/uaddo_carry_out.ll")[0]
	text := []byte(strings.Repeat(realMIR(b, "llc-22", path, "-stop-after=si-fold-operands"), 256))
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		m, err := Parse(text, 64)
		if err != nil {
			b.Fatal(err)
		}
		m.Text()
	}
}
