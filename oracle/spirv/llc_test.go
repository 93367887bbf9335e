package spirv

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
)

func compile(t testing.TB, text string, pointerBits int, flags ...string) []byte {
	t.Helper()
	flags = append(flags, fmt.Sprintf("-mtriple=spirv%d-unknown-unknown", pointerBits), "-filetype=obj", "-o", "-")
	return pipe(t, []byte(strings.ReplaceAll(text, "size_t", fmt.Sprint("i", pointerBits))), "llc-22", flags...)
}

func littleEndian(size int, values ...uint64) []byte {
	b := make([]byte, size*len(values))
	for i, v := range values {
		put(b[i*size:][:size], v)
	}
	return b
}

var twoBuffers = &ir.Signature{Conv: ir.Kernel, Params: []ir.Param{{Type: ir.GlobalPtr}, {Type: ir.GlobalPtr}}}

// Each case's header has an input, and what the code from llc 22 computes on it.
func TestCasesComputeWhatTheirHeadersSay(t *testing.T) {
	for _, path := range llvmtest.Cases(t, "spirv/*.ll") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var x, y uint64
		var want string
		_, witness, _ := strings.Cut(string(text), "; witness: ")
		_, computes, _ := strings.Cut(witness, "computes ")
		if _, err := fmt.Sscanf(witness, "in[0]=%v in[1]=%v:", &x, &y); err != nil {
			t.Fatal(path, err)
		}
		want, _, _ = strings.Cut(computes, " (")
		launch := &ir.Launch{Local: ir.Dim{1}, Args: [][]byte{littleEndian(8, x, y), make([]byte, 8)}}
		out, err := new(Machine).Run(mustDecode(t, compile(t, string(text), 64, "-O0"), "k"), twoBuffers, launch)
		if err != nil {
			t.Fatal(path, err)
		}
		got := hex(get(out.Buffers[1].Bytes))
		if get(out.Buffers[1].Undefined) != 0 {
			got = "an undefined value"
		}
		if got != want {
			t.Errorf("%s computes %s, want %s", filepath.Base(path), got, want)
		}
	}
}

// collatz counts the steps from in[lane] to 1, parks the count in a private array, and stores it
// beside a ballot and the first lane's count.
const collatz = `
declare spir_func size_t @_Z13get_global_idj(i32)
declare spir_func <4 x i32> @_Z29__spirv_GroupNonUniformBallotib(i32, i1) convergent
declare spir_func i32 @_Z37__spirv_GroupNonUniformBroadcastFirstij(i32, i32) convergent

define spir_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
entry:
  %array = alloca [4 x i32]
  %id = call spir_func size_t @_Z13get_global_idj(i32 0)
  %p = getelementptr i32, ptr addrspace(1) %in, size_t %id
  %start = load i32, ptr addrspace(1) %p
  br label %loop
loop:
  %n = phi i32 [ %start, %entry ], [ %next, %latch ]
  %count = phi i32 [ 0, %entry ], [ %more, %latch ]
  switch i32 %n, label %step [ i32 1, label %done  i32 0, label %done ]
step:
  %odd = trunc i32 %n to i1
  br i1 %odd, label %up, label %latch
up:
  %triple = mul nuw i32 %n, 3
  %grown = add nuw i32 %triple, 1
  br label %latch
latch:
  %even = phi i32 [ %n, %step ], [ %grown, %up ]
  %next = lshr i32 %even, 1
  %more = add i32 %count, 1
  br label %loop
done:
  %index = and i32 %start, 3
  %slot = getelementptr i32, ptr %array, i32 %index
  store volatile i32 %count, ptr %slot
  %steps = load volatile i32, ptr %slot
  %long = icmp ugt i32 %steps, 4
  %votes = call spir_func <4 x i32> @_Z29__spirv_GroupNonUniformBallotib(i32 3, i1 %long)
  %first = call spir_func i32 @_Z37__spirv_GroupNonUniformBroadcastFirstij(i32 3, i32 %steps)
  %swapped = call i32 @llvm.bswap.i32(i32 %first)
  %a = insertelement <4 x i32> %votes, i32 %steps, i32 2
  %b = insertelement <4 x i32> %a, i32 %swapped, i32 3
  %q = getelementptr <4 x i32>, ptr addrspace(1) %out, size_t %id
  store <4 x i32> %b, ptr addrspace(1) %q
  ret void
}`

func collatzLaunch() *ir.Launch {
	return &ir.Launch{Local: ir.Dim{4}, Args: [][]byte{littleEndian(4, 4, 3, 1, 7), make([]byte, 64)}}
}

func TestLoopsBallotsAndCallsFromLLC(t *testing.T) {
	const first = 2 << 24
	want := littleEndian(4, 10, 0, 2, first, 10, 0, 5, first, 10, 0, 0, first, 10, 0, 11, first)
	var m Machine
	for _, pointerBits := range []int{32, 64} {
		for _, level := range []string{"-O0", "-O2"} {
			p, launch := mustDecode(t, compile(t, collatz, pointerBits, level), "k"), collatzLaunch()
			out, err := m.Run(p, twoBuffers, launch)
			if err != nil {
				t.Fatal(err)
			}
			if got := out.Buffers[1]; !bytes.Equal(got.Bytes, want) || got.Undefined != nil {
				t.Errorf("spirv%d %s gives %x", pointerBits, level, got)
			}
			if n := testing.AllocsPerRun(3, func() { _, err = m.Run(p, twoBuffers, launch) }); n != 0 || err != nil {
				t.Errorf("a launch allocates %v times: %v", n, err)
			}
		}
	}
}

func TestPlainFunctionWithNarrowTypes(t *testing.T) {
	// llc crashes on a function that returns <2 x i4>, so the vectors are in their containers already.
	const text = `define spir_func <2 x i8> @f(<2 x i8> %v, i24 %n, ptr addrspace(1) %p) {
  store i24 %n, ptr addrspace(1) %p
  %wide = add <2 x i8> %v, <i8 15, i8 poison>
  ret <2 x i8> %wide
}`
	sig := &ir.Signature{Result: ir.Vec(2, 4), Params: []ir.Param{{Type: ir.Vec(2, 4)}, {Type: ir.Int(24), InReg: true}, {Type: ir.GlobalPtr}}}
	vectors := append([]byte{0x21, 0x45}, make([]byte, 62)...)
	launch := &ir.Launch{Local: ir.Dim{2}, Args: [][]byte{vectors, {1, 2, 0x83}, bytes.Repeat([]byte{9}, 4*64)}}
	var m Machine
	p := mustDecode(t, compile(t, text, 64), "f")
	out, err := m.Run(p, sig, launch)
	if err != nil {
		t.Fatal(err)
	}
	if r := out.Result; r.Bytes[0]&15 != 0 || r.Bytes[1]&15 != 4 || !bytes.Equal(r.Undefined, []byte{0xf0, 0xf0}) {
		t.Errorf("the result is %x", r)
	}
	if got := out.Buffers[2].Bytes[4:9]; !bytes.Equal(got, []byte{1, 2, 0x83, 0, 9}) {
		t.Errorf("lane 1 stored %x", got)
	}
	lane, steps, err := m.Explain(p, sig, launch, ir.Place{Param: ir.ResultParam, Offset: 1})
	if got := opcodesOf(steps); lane != 1 || err != nil || got != "OpIAdd OpReturnValue" {
		t.Errorf("the result comes from lane %d and %s: %v", lane, got, err)
	}
}

func TestNativeOddWidths(t *testing.T) {
	const text = `define spir_kernel void @k(ptr addrspace(1) %p, i24 %n) {
  %r = ashr i24 %n, 4
  store i24 %r, ptr addrspace(1) %p
  ret void
}`
	sig := &ir.Signature{Conv: ir.Kernel, Params: []ir.Param{{Type: ir.GlobalPtr}, {Type: ir.Int(24)}}}
	p := mustDecode(t, compile(t, text, 64, "-spirv-ext=+SPV_ALTERA_arbitrary_precision_integers"), "k")
	out, err := new(Machine).Run(p, sig, &ir.Launch{Local: ir.Dim{1}, Args: [][]byte{{9, 9, 9, 9}, {0x21, 0x43, 0x85}}})
	if err != nil {
		t.Fatal(err)
	}
	if got := out.Buffers[0].Bytes; !bytes.Equal(got, []byte{0x32, 0x54, 0xf8, 9}) {
		t.Errorf("it stored %x", got)
	}
}

func TestFunctionsStandAlone(t *testing.T) {
	const body = "(ptr addrspace(1) %p) {\n %x = load i8, ptr addrspace(1) %p\n %y = add nsw i8 %x, 200\n store i8 %y, ptr addrspace(1) %p\n ret void\n}\n"
	text := "define spir_kernel void @a" + body + "define spir_kernel void @caller(ptr addrspace(1) %p) {\n call spir_func void @f()\n ret void\n}\ndeclare spir_func void @f()\ndefine spir_kernel void @b" + body
	m, err := Parse(compile(t, text, 64, "-spirv-ext=+SPV_KHR_no_integer_wrap_decoration"))
	if err != nil {
		t.Fatal(err)
	}
	if got := m.Names(); !slices.Equal(got, []string{"a", "caller", "b"}) {
		t.Errorf("the names are %v", got)
	}
	for name, want := range map[string]string{"caller": "a call to the imported function f", "c": `function missing from the module ("c")`} {
		if _, err := m.Program(name); err == nil || err.Error() != want {
			t.Errorf("%s gives %v, want %s", name, err, want)
		}
	}
	const want = `@entry = OpFunction void
  %0 = OpFunctionParameter ptr<CrossWorkgroup i8>
L0:
  %1 = OpLoad i8 %0 Aligned 1
  %2 = OpIAdd i8 %1 i8(0xc8) NoSignedWrap
  OpStore %0 %2 Aligned 1
  OpReturn
`
	opcodes := []string{"OpLoad", "OpIAdd", "OpStore", "OpReturn"}
	for _, name := range []string{"a", "b"} {
		p, err := m.Program(name)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, p.Text()) + cmp.Diff(opcodes, slices.Collect(p.Opcodes)) + cmp.Diff(4, p.Len()); diff != "" {
			t.Error(name, diff)
		}
	}
}

func TestFunctionsAreFoundByTheirNamesInTheIR(t *testing.T) {
	names, text := []string{"0", `a b\22c\\`, "1", `\01raw`, "7"}, ""
	for i, spelling := range []string{"0", `"a b\22c\\"`, "1", `"\01raw"`, `"7"`} {
		text += fmt.Sprintf("define internal spir_func i32 @%s() {\n ret i32 %d\n}\n", spelling, i)
	}
	m, err := Parse(compile(t, text, 64, "-O0"), names...)
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range names {
		if p, err := m.Program(name); err != nil || !strings.Contains(p.Text(), fmt.Sprintf("OpReturnValue i32(%d)", i)) {
			t.Errorf("@%s is not function %d: %v", name, i, err)
		}
	}
}

func TestStructsAndFloatsAsArguments(t *testing.T) {
	const text = `define spir_func { i8, float } @f({ i8, float } %s, half %h) {
  %x = fpext half %h to float
  %r = insertvalue { i8, float } %s, float %x, 1
  ret { i8, float } %r
}`
	pair := ir.Struct(ir.I8, ir.Float)
	sig := &ir.Signature{Result: pair, Params: []ir.Param{{Type: pair, InReg: true}, {Type: ir.Half, InReg: true}}}
	launch := &ir.Launch{Args: [][]byte{littleEndian(4, 7, 9), littleEndian(2, 0xc000)}}
	out, err := new(Machine).Run(mustDecode(t, compile(t, text, 64, "-O0"), "f"), sig, launch)
	if err != nil || !bytes.Equal(out.Result.Bytes, littleEndian(4, 7, 0xc0000000)) {
		t.Errorf("got %+v, %v", out, err)
	}
}
