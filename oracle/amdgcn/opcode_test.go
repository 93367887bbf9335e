package amdgcn

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
)

// example is a few instructions, with the registers before and after. testdata has the format.
type example struct{ cpu, code, before, after string }

func (e example) text() string { return strings.ReplaceAll(e.code, " / ", "\n") + "\n" }

func examples(t testing.TB) []example {
	all := slices.Concat(logicExamples(), compareExamples(), accessExamples(), waitExamples(), atomicExamples(), laterAtomicExamples(), arithmeticExamples())
	for _, name := range []string{"testdata/scalar.txt", "testdata/vector.txt", "testdata/float.txt", "testdata/memory.txt", "testdata/gfx125.txt"} {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		var cpu string
		for line := range strings.Lines(string(text)) {
			if name, ok := strings.CutPrefix(line, "cpu "); ok {
				cpu = strings.TrimSpace(name)
			} else if line != "\n" && line[0] != '#' {
				code, registers, _ := strings.Cut(line, " | ")
				before, after, _ := strings.Cut(registers, "| ")
				all = append(all, example{cpu, code, before, strings.TrimSpace(after)})
			}
		}
	}
	return all
}

func decodeText(cpu, text string) (*Program, error) {
	module, err := Parse([]byte("k:\n"+text), Target{CPU: cpu})
	if err != nil {
		return nil, err
	}
	return module.Program("k")
}

var oneBuffer = ir.Signature{Conv: ir.Kernel, Params: []ir.Param{{Type: ir.GlobalPtr}}}

// testBuffer has 0x80+i in byte i.
func testBuffer() []byte {
	b := make([]byte, 1028)
	for i := range b {
		b[i] = byte(0x80 + i)
	}
	return b
}

// eachWord calls f with each dword that settings such as "v0=1f s[0:1]=buffer" name. The lane is
// -1 for a scalar.
func eachWord(t *testing.T, m *Machine, settings string, f func(name string, lane int, word *u32, value u32)) {
	t.Helper()
	for setting := range strings.FieldsSeq(settings) {
		name, text, _ := strings.Cut(setting, "=")
		register, onlyLane, _ := strings.Cut(name, "@")
		o, ok := parseRegister(strings.Replace(register, "scc", "src_scc", 1))
		value, err := strconv.ParseUint(text, 16, 64)
		if !ok || err != nil && text != "lane" && text != "buffer" {
			t.Fatalf("bad setting %q", setting)
		}
		if text == "buffer" {
			value = m.regions[regionBuffers].base
		}
		for i := range o.n {
			if o.kind == scalarReg {
				f(name, -1, &m.s[o.reg+uint16(i)], u32(value>>(32*i)))
				continue
			}
			for lane := range m.p.wave {
				if text == "lane" {
					value = uint64(lane)
				}
				if onlyLane == "" || onlyLane == strconv.Itoa(lane) {
					f(name, lane, &m.v[o.reg+uint16(i)][lane], u32(value>>(32*i)))
				}
			}
		}
	}
}

// prepare starts a machine on an example. s[96:99] is a scratch descriptor.
func (e example) prepare(t *testing.T, m *Machine) {
	t.Helper()
	p, err := decodeText(e.cpu, e.text())
	if err != nil {
		t.Fatalf("%s: %v", e.code, err)
	}
	m.start(p, &oneBuffer, &ir.Launch{Local: ir.Dim{p.wave}, Args: [][]byte{testBuffer()}})
	executor{m}.StartGroup(ir.Dim{})
	executor{m}.StartWave(ir.Wave{Lanes: p.wave})
	*(*[4]u32)(m.s[96:]) = scratchDescriptor(p.wave)
	eachWord(t, m, e.before, func(_ string, _ int, word *u32, value u32) { *word = value })
}

var halts = map[string]ir.Halt{"fault": ir.Fault, "undecided": ir.Undecided}

func TestExamples(t *testing.T) {
	m := new(Machine)
	for _, e := range examples(t) {
		e.prepare(t, m)
		m.execute()
		want, halted := halts[e.after]
		if halted != (m.err != nil) || halted && m.err.Halt != want {
			t.Errorf("%v: halt is %v", e, m.err)
		}
		if halted {
			continue
		}
		wrong := map[string]string{}
		eachWord(t, m, e.after, func(name string, _ int, word *u32, value u32) {
			if *word != value {
				wrong[name] = fmt.Sprintf("%#x, not %#x", *word, value)
			}
		})
		if len(wrong) > 0 {
			t.Errorf("%v: %v", e, wrong)
		}
	}
}

// Inactive lanes keep their values, on the path for a run of lanes and on that for scattered ones.
func TestExamplesUnderExec(t *testing.T) {
	m := new(Machine)
	for _, e := range examples(t) {
		if !strings.HasPrefix(e.code, "v_") || strings.Contains(e.code, "_dpp") || strings.Contains(e.before, "exec") {
			continue
		}
		for _, active := range []uint64{0, 0x1ff, 0xf00d_0000_a5a5_a5a6} {
			e.prepare(t, m)
			m.setPair(regExec, active)
			before := [8]vec(m.v[:])
			m.execute()
			for reg := range before {
				for lane, old := range before[reg] {
					if active>>lane&1 == 0 && m.v[reg][lane] != old {
						t.Fatalf("%v: inactive lane %d of v%d changed", e, lane, reg)
					}
				}
			}
			eachWord(t, m, e.after, func(name string, lane int, word *u32, value u32) {
				if lane >= 0 && active>>lane&1 != 0 && *word != value {
					t.Fatalf("%v: with exec %#x, %s is %#x in lane %d", e, active, name, *word, lane)
				}
			})
		}
	}
}

func TestEveryOpcodeHasAnExample(t *testing.T) {
	untested := map[*opcode]bool{}
	for _, s := range spellings {
		untested[s.opcode] = true
	}
	for _, e := range examples(t) {
		p, err := decodeText(e.cpu, e.text())
		if err != nil || e.after == "" {
			t.Fatalf("%v checks nothing: %v", e, err)
		}
		for _, in := range p.code {
			delete(untested, in.op.opcode)
		}
	}
	for op := range untested {
		t.Errorf("no example has %s", op.names)
	}
}

// The examples must be real instructions, or they could agree with the tables on a wrong syntax.
func TestExamplesAssemble(t *testing.T) {
	mc := llvmtest.Tool(t, "llvm-mc-22")
	texts := map[string]string{}
	for _, e := range examples(t) {
		texts[e.cpu] += e.text()
	}
	for _, cpu := range slices.Sorted(maps.Keys(texts)) {
		cmd := exec.CommandContext(t.Context(), mc, "-triple=amdgcn", "-mcpu="+cpu)
		cmd.Stdin = strings.NewReader(texts[cpu])
		if _, err := cmd.Output(); err != nil {
			var exit *exec.ExitError
			if errors.As(err, &exit) {
				t.Errorf("%s: %s", cpu, exit.Stderr)
			} else {
				t.Error(err)
			}
		}
	}
}

func logicExamples() (all []example) {
	// The results for 0xc and 0xa, with ones above them where the result has any.
	for stem, want := range map[string]int64{
		"and": 8, "or": 0xe, "xor": 6, "nand": ^8, "nor": ^0xe, "xnor": ^6, "andn2": 4, "orn2": ^2, "andn1": 2, "orn1": ^4,
	} {
		all = append(all,
			example{"gfx1030", "s_" + stem + "_saveexec_b32 s0, s0", "s0=c exec_lo=a", fmt.Sprintf("s0=a exec_lo=%x scc=1", u32(want))},
			example{"gfx900", "s_" + stem + "_saveexec_b64 s[0:1], 12", "exec=a", fmt.Sprintf("s[0:1]=a exec=%x scc=1", uint64(want))})
		if strings.HasPrefix(stem, "andn") {
			all = append(all,
				example{"gfx1030", "s_" + stem + "_wrexec_b32 s0, s0", "s0=c s1=5 exec_lo=a", fmt.Sprintf("s0=%x s1=5 exec_lo=%[1]x scc=1", want)},
				example{"gfx900", "s_" + stem + "_wrexec_b64 s[0:1], 12", "exec=a", fmt.Sprintf("s[0:1]=%x exec=%[1]x scc=1", want)})
		}
		if !strings.HasSuffix(stem, "1") {
			all = append(all,
				example{"gfx900", "s_" + stem + "_b32 s0, 12, 10", "", fmt.Sprintf("s0=%x scc=1", u32(want))},
				example{"gfx900", "s_" + stem + "_b64 s[0:1], 12, 10", "", fmt.Sprintf("s[0:1]=%x scc=1", uint64(want))})
		}
	}
	return append(all,
		example{"gfx900", "s_and_b32 s0, 1, 2", "scc=1", "scc=0"},
		example{"gfx900", "s_and_saveexec_b64 s[0:1], 1", "exec=2 scc=1", "s[0:1]=2 exec=0 scc=0"})
}

// compareExamples puts a lesser, an equal, a greater and for floats an unordered pair in lanes 0
// to 3, so a predicate's mask is its truth table.
func compareExamples() (all []example) {
	integers := map[string]int{"lt": 1, "eq": 2, "le": 3, "gt": 4, "ne": 5, "ge": 6}
	floats := map[string]int{
		"lt": 1, "eq": 2, "le": 3, "gt": 4, "lg": 5, "ge": 6, "o": 7, "u": 8,
		"nge": 9, "nlg": 10, "ngt": 11, "nle": 12, "neq": 13, "nlt": 14,
	}
	for _, t := range []struct {
		name, a, b string
		values     []string // the second is compared with each
		tables     map[string]int
	}{
		{"u16", "v0", "v2", []string{"90001", "57fff", "18000"}, integers},
		{"i16", "v0", "v2", []string{"98000", "5ffff", "10001"}, integers},
		{"u32", "v0", "v2", []string{"1", "7fff", "80000000"}, integers},
		{"i32", "v0", "v2", []string{"80000000", "ffffffff", "1"}, integers},
		{"u64", "v[0:1]", "v[2:3]", []string{"100000001", "180000000", "8000000080000000"}, integers},
		{"i64", "v[0:1]", "v[2:3]", []string{"8000000000000001", "1", "80000000"}, integers},
		{"f16", "v0", "v2", []string{"1c000", "2bc00", "0", "7e00"}, floats},
		{"f64", "v[0:1]", "v[2:3]", []string{"bff0000000000001", "bff0000000000000", "0", "7ff0000000000001"}, floats},
		{"f32", "v0", "v2", []string{"c0000000", "bf800000", "0", "7fc00000"}, floats},
	} {
		before := fmt.Sprintf("exec=%x %s=%s", 1<<len(t.values)-1, t.b, t.values[1])
		for lane, v := range t.values {
			before += fmt.Sprintf(" %s@%d=%s", t.a, lane, v)
		}
		for name, table := range t.tables {
			rest := fmt.Sprintf("_%s_%s vcc, %s, %s", name, t.name, t.a, t.b)
			all = append(all,
				example{"gfx900", "v_cmp" + rest, before, fmt.Sprintf("vcc=%x", table)},
				example{"gfx900", "v_cmpx" + rest, before, fmt.Sprintf("vcc=%x exec=%x", table, table)})
			if !strings.HasSuffix(t.name, "32") && t.name != "f16" {
				continue
			}
			if name == "ne" {
				name = "lg"
			}
			for i, v := range t.values {
				before, after := "s0="+v+" s1="+t.values[1], fmt.Sprint("scc=", table>>i&1)
				all = append(all, example{"gfx1150", "s_cmp_" + name + "_" + t.name + " s0, s1", before, after})
				if t.name[0] != 'f' {
					low := t.values[1][len(t.values[1])-4:]
					all = append(all, example{"gfx900", "s_cmpk_" + name + "_" + t.name + " s0, 0x" + low, before, after})
				}
			}
		}
	}
	return all
}
