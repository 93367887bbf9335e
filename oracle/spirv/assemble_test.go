package spirv

import (
	"bytes"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
)

// Tests write the body of a kernel for spirv-as, which knows the opcodes' numbers by itself.
//
// Types and constants are declared where they are used. A type is %i8, %bool, %half, %single, %double, %v2i8 (a vector),
// %a4i8 (an array), %s_i8_i32 (a struct), or %gi8, %fi8, %xi8, %wi8 (a global, Function,
// Generic or Workgroup pointer). A constant is i8(5), i8(undef), bool(1) or v2i8(1,undef), and a float is half(1.5) or its bits.
//
// The kernel has %buffer, a %gi8 to the bytes 0 to 31, and %lane, an %i32. Its first block is
// %entry. Lines are separated by ";". What follows "---" stands outside the kernel.
const kernelText = `OpCapability Kernel
%%cl = OpExtInstImport "OpenCL.std"
OpMemoryModel Physical%d OpenCL
OpEntryPoint Kernel %%k "k"
OpDecorate %%id BuiltIn SubgroupLocalInvocationId
%s
%%k = OpFunction %%void None %%signature
%%buffer = OpFunctionParameter %%gi8
%%entry = OpLabel
%%lane = OpLoad %%i32 %%id
%s
OpReturn
OpFunctionEnd
%s
`

var (
	constantPattern = regexp.MustCompile(`(\w+)\(([^)]*)\)`)
	typePattern     = regexp.MustCompile(`%(s_\w+|([gfxw]|[av]\d+)*(i\d+|bool|half|single|double)|[gf]s_\w+)\b`)
	wrapperPattern  = regexp.MustCompile(`^([gfxw]|[av]\d+)(.*)`)
)

var floatWidths = map[string]string{"half": "16", "single": "32", "double": "64"}

type declarations struct {
	lines []string
	seen  map[string]bool
}

func (d *declarations) add(id, definition string) string {
	if !d.seen[id] {
		d.seen[id], d.lines = true, append(d.lines, id+" = "+definition)
	}
	return id
}

func (d *declarations) typ(name string) string {
	wrapper, definition := wrapperPattern.FindStringSubmatch(name), "OpTypeBool"
	switch {
	case floatWidths[name] != "":
		definition = "OpTypeFloat " + floatWidths[name]
	case name[0] == 'i':
		definition = "OpTypeInt " + name[1:] + " 0"
	case name[0] == 's':
		definition = "OpTypeStruct"
		for _, m := range strings.Split(name, "_")[1:] {
			definition += " " + d.typ(m)
		}
	case name[0] == 'v':
		definition = "OpTypeVector " + d.typ(wrapper[2]) + " " + wrapper[1][1:]
	case name[0] == 'a':
		definition = "OpTypeArray " + d.typ(wrapper[2]) + " " + d.constant("i32", wrapper[1][1:])
	case wrapper != nil:
		storage := map[string]string{"g": "CrossWorkgroup", "f": "Function", "x": "Generic", "w": "Workgroup"}[wrapper[1]]
		definition = "OpTypePointer " + storage + " " + d.typ(wrapper[2])
	}
	return d.add("%"+name, definition)
}

func (d *declarations) constant(typ, text string) string {
	t, id := d.typ(typ), "%c_"+typ+"_"+strings.NewReplacer(",", "_", ".", "p", "-", "m").Replace(text)
	switch {
	case text == "undef":
		return d.add(id, "OpUndef "+t)
	case text == "null":
		return d.add(id, "OpConstantNull "+t)
	case typ == "bool":
		return d.add(id, map[string]string{"0": "OpConstantFalse ", "1": "OpConstantTrue "}[text]+t)
	case floatWidths[typ] != "" && strings.HasPrefix(text, "0x"):
		n, _ := strconv.ParseUint(text, 0, 64)
		return d.add(id, "OpConstant "+t+fmt.Sprintf(" !%d", uint32(n))+strings.Repeat(fmt.Sprintf(" !%d", n>>32), int(bit(typ == "double"))))
	case typ[0] == 'i' || floatWidths[typ] != "":
		return d.add(id, "OpConstant "+t+" "+text)
	}
	for part := range strings.SplitSeq(text, ",") {
		t += " " + d.constant(wrapperPattern.FindStringSubmatch(typ)[2], part)
	}
	return d.add(id, "OpConstantComposite "+t)
}

// assemble makes a module. Decorations may stand among the lines of the body.
func assemble(t testing.TB, pointerBits int, body string) []byte {
	t.Helper()
	d := &declarations{seen: map[string]bool{}}
	body = strings.ReplaceAll(body, ";", "\n")
	body = regexp.MustCompile(`(?m)^\s*OpDecorate.*$`).ReplaceAllStringFunc(body, func(line string) string {
		d.lines = append(d.lines, line)
		return ""
	})
	d.add("%void", "OpTypeVoid")
	d.add("%signature", "OpTypeFunction %void "+d.typ("gi8"))
	d.add("%id", "OpVariable "+d.add("%input", "OpTypePointer Input "+d.typ("i32"))+" Input")
	body = typePattern.ReplaceAllStringFunc(body, func(s string) string { return d.typ(s[1:]) })
	body = constantPattern.ReplaceAllStringFunc(body, func(s string) string {
		m := constantPattern.FindStringSubmatch(s)
		return d.constant(m[1], m[2])
	})
	body, outside, _ := strings.Cut(body, "---")
	text := fmt.Sprintf(kernelText, pointerBits, strings.Join(d.lines, "\n"), body, outside)
	return pipe(t, []byte(text), "spirv-as", "-o", "-", "-")
}

func pipe(t testing.TB, input []byte, tool string, args ...string) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), llvmtest.Tool(t, tool), args...)
	var stderr bytes.Buffer
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s\n%s", tool, err, &stderr, input)
	}
	return out
}

var testSignature = &ir.Signature{Name: "k", Conv: ir.Kernel, Params: []ir.Param{{Type: ir.GlobalPtr}}}

func testLaunch(lanes int) *ir.Launch {
	buffer := make([]byte, 32)
	for i := range buffer {
		buffer[i] = byte(i)
	}
	return &ir.Launch{Local: ir.Dim{lanes}, Args: [][]byte{buffer}}
}

func decode(binary []byte, name string) (*Program, error) {
	m, err := Parse(binary)
	if err != nil {
		return nil, err
	}
	return m.Program(name)
}

func mustDecode(t testing.TB, binary []byte, name string) *Program {
	t.Helper()
	p, err := decode(binary, name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// example is a kernel's body, and the kernel's last result in each lane, with "|" between lanes;
// or else the kind of halt and its reason.
type example struct{ body, want string }

func (e example) check(t *testing.T, pointerBits int) {
	t.Helper()
	if got := e.run(t, pointerBits); got != strings.TrimRight(e.want, "|") {
		t.Errorf("%s\n got %s\nwant %s", e.body, got, e.want)
	}
}

func (e example) run(t *testing.T, pointerBits int) string {
	p, err := decode(assemble(t, pointerBits, e.body), "k")
	launch := testLaunch(1 + strings.Count(e.want, "|"))
	var m Machine
	if err == nil {
		_, err = m.Run(p, testSignature, launch)
	}
	if halt := new(ir.HaltError); errors.As(err, &halt) {
		kinds := map[ir.Halt]string{ir.Fault: "fault", ir.Malformed: "malformed", ir.Unsupported: "unsupported"}
		return kinds[halt.Halt] + ": " + halt.Reason
	} else if err != nil {
		t.Fatal(err)
	}
	var last value
	for _, in := range p.functions[0].insts {
		if in.id != 0 {
			last = in.shown
		}
	}
	var lanes []string
	for lane := range launch.Items() {
		var values []constant
		for i := range last.scalars {
			values = append(values, constant{0, m.regs[last.at(i)][lane], m.undefinedBits(last.at(i), lane)})
		}
		lanes = append(lanes, strings.ReplaceAll(showValues(values), "0x", ""))
	}
	return strings.Join(lanes, "|")
}
