package interp_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// hostKernels are generated kernels that a CPU can run one lane after the other.
func hostKernels(families []string, n int) (kernels []*ir.Func) {
	for i := uint64(0); len(kernels) < n; i++ {
		f := gen.Kernel(gen.FromSeed(7, i), families[int(i)%len(families)], gen.Target{Wave: 64})
		onGPU := func(v *ir.Value) bool { return v.Op.Is(ir.CrossLane|ir.AMDGCNOnly) || hostLacks(v) }
		// Even to pass a bfloat, a host without such instructions calls a library that it may lack.
		if f.Len() < 120 && !strings.Contains(f.String(), "bfloat") && !slices.ContainsFunc(slices.Collect(f.Values), onGPU) {
			f.Name = fmt.Sprint("k", len(kernels))
			kernels = append(kernels, f)
		}
	}
	return kernels
}

// hostLacks reports whether LLVM 22's x86 backend crashes on such an instruction, or gets it wrong.
func hostLacks(v *ir.Value) bool {
	switch v.Op {
	case ir.Canonicalize, ir.MinimumNum, ir.MaximumNum: // the latter two can return a NaN operand
		return true
	case ir.Select: // it drops one that guards a root, and so changes the NaN
		return v.Args[1].Op == ir.Sqrt || v.Args[2].Op == ir.Sqrt
	case ir.Frexp:
		return v.Type != ir.Struct(v.Args[0].Type.Elem(), ir.I32)
	case ir.Ldexp: // it truncates the exponent
		return v.Type.IsVec() && v.Type.Bits == 16
	case ir.FMA: // it rounds twice
		return v.Type.Bits == 16
	}
	return false
}

const hostPrelude = `
@lane = global i64 0
declare i64 @write(i32, ptr, i64)
define i64 @lane_id(i32 %dimension) {
  %id = load i64, ptr @lane
  ret i64 %id
}
`

// driver is a function that runs one launch of f, and writes its buffers to standard output.
func driver(name string, f *ir.Func, l *ir.Launch) string {
	var globals, loads, writes strings.Builder
	var args []string
	for i, p := range f.Params {
		global := fmt.Sprintf("@%s.%d", name, i)
		fmt.Fprintf(&globals, `%s = global [%d x i8] c"`, global, len(l.Args[i]))
		for _, b := range l.Args[i] {
			fmt.Fprintf(&globals, `\%02X`, b)
		}
		globals.WriteString("\", align 256\n")
		if p.Type.IsPtr() {
			args = append(args, "ptr "+global)
			fmt.Fprintf(&writes, "  call i64 @write(i32 1, ptr %s, i64 %d)\n", global, len(l.Args[i]))
		} else {
			args = append(args, fmt.Sprintf("%s %%a%d", p.Type, i))
			fmt.Fprintf(&loads, "  %%a%d = load %s, ptr %s\n", i, p.Type, global)
		}
	}
	return fmt.Sprintf(`%sdefine void @%s() {
entry:
%s  br label %%loop
loop:
  %%lane = phi i64 [ 0, %%entry ], [ %%next, %%loop ]
  store i64 %%lane, ptr @lane
  call void @%s(%s)
  %%next = add i64 %%lane, 1
  %%more = icmp ult i64 %%next, %d
  br i1 %%more, label %%loop, label %%done
done:
%s  ret void
}
`, &globals, name, &loads, f.Name, strings.Join(args, ", "), l.Items(), &writes)
}

func TestAgreesWithLLI(t *testing.T) {
	integers := gen.IntegerFamilies()
	t.Run("integers", func(t *testing.T) { compareWithLLI(t, hostKernels(integers, 300)) })
	t.Run("floats", func(t *testing.T) { compareWithLLI(t, hostKernels(gen.FloatFamilies(), 300)) })
}

// compareWithLLI compares all bits that have only one allowed value.
func compareWithLLI(t *testing.T, kernels []*ir.Func) {
	lli := llvmtest.Tool(t, "lli-22")
	module := strings.NewReplacer("spir_kernel ", "", "declare spir_func", "; ", "spir_func ", "", "_Z12get_local_idj", "lane_id",
		" addrspace(1)", "", " addrspace(4)", "").Replace(string(ir.Print(ir.SPIRV64, kernels...))) + hostPrelude

	type expectation struct {
		f *ir.Func
		ir.Memory
	}
	var expected []expectation
	var m interp.Machine
	var drivers, calls strings.Builder
	for i, f := range kernels {
		if err := m.Load(f, 64); err != nil {
			t.Fatal(err)
		}
		launches := inputs.Launches(f, 64, 0)
		for j, l := range []ir.Launch{launches[i%len(launches)], launches[(i+11)%len(launches)]} {
			outcome, err := m.Run(&l)
			if err != nil {
				t.Fatalf("%v\n%s", err, f)
			}
			for _, b := range outcome.Buffers {
				expected = append(expected, expectation{f, ir.Memory{Bytes: slices.Clone(b.Bytes), Undefined: slices.Clone(b.Undefined)}})
			}
			name := fmt.Sprintf("run%d.%d", i, j)
			drivers.WriteString(driver(name, f, &l))
			fmt.Fprintf(&calls, "  call void @%s()\n", name)
		}
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), lli, "-O0")
	cmd.Stdin, cmd.Stderr = strings.NewReader(module+drivers.String()+"define i32 @main() {\n"+calls.String()+"  ret i32 0\n}\n"), &stderr
	got, err := cmd.Output()
	if err != nil {
		t.Fatalf("lli: %v\n%.2000s", err, &stderr)
	}
	for _, want := range expected {
		for i, b := range want.Bytes {
			if differ := b ^ got[i]; differ != 0 && (len(want.Undefined) == 0 || differ&^want.Undefined[i] != 0) {
				at := i &^ 7
				t.Errorf("byte %d: from %d on, the interpreter has %x and lli %x\n%s", i, at, want.Bytes[at:at+8], got[at:at+8], want.f)
				break
			}
		}
		got = got[len(want.Bytes):]
	}
	if len(got) != 0 {
		t.Errorf("lli wrote %d bytes more than the buffers hold", len(got))
	}
}

func BenchmarkKernel(b *testing.B) { benchmarkFamily(b, "mixed") }

func BenchmarkFloatKernel(b *testing.B) { benchmarkFamily(b, "fmixed") }

func benchmarkFamily(b *testing.B, family string) {
	var kernels []*ir.Func
	var launches [][]ir.Launch
	for i := range uint64(200) {
		f := gen.Kernel(gen.FromSeed(1, i), family, gen.Target{Wave: 64})
		kernels, launches = append(kernels, f), append(launches, inputs.Launches(f, 64, 0))
	}
	var m interp.Machine
	b.ReportAllocs()
	for i := 0; b.Loop(); i = (i + 1) % len(kernels) {
		if err := m.Load(kernels[i], 64); err != nil {
			b.Fatal(err)
		}
		for j := range launches[i] {
			_, _ = m.Run(&launches[i][j])
		}
	}
}
