package ir_test

import (
	"bytes"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
)

func generated(t gen.Target, n int) (funcs []*ir.Func) {
	families := gen.Families()
	for i := range n {
		f := gen.Kernel(gen.FromSeed(3, uint64(i)), families[i%len(families)], t)
		f.Name = "k" + strconv.Itoa(i)
		funcs = append(funcs, f)
	}
	return funcs
}

func parseAll(t *testing.T, text []byte) (funcs []*ir.Func) {
	t.Helper()
	m, err := ir.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range m.Definitions {
		if strings.Contains(d.Name, ".") { // a callee comes with its entry
			continue
		}
		if d.Err != nil {
			t.Fatalf("%v\n%s", d.Err, text[d.Start:d.End])
		}
		funcs = append(funcs, d.Func)
	}
	return funcs
}

func throughOpt(t *testing.T, text []byte) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), llvmtest.Tool(t, "opt-22"), "-S", "-passes=verify", "-mtriple=amdgcn-amd-amdhsa")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(text), os.Stderr
	theirs, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return theirs
}

// LLVM's printer spells things otherwise than ours, so reading its print of our print tests both sides.
func TestRoundTripThroughLLVM(t *testing.T) {
	ours := ir.Print(ir.AMDGCN, generated(gen.Target{Wave: 64, Dot: true}, 600)...)
	for _, text := range [][]byte{ours, throughOpt(t, ours)} {
		if diff := cmp.Diff(string(ours), string(ir.Print(ir.AMDGCN, parseAll(t, text)...))); diff != "" {
			t.Fatalf("%.3000s", diff)
		}
	}
}

func TestSPIRVSpellingIsStable(t *testing.T) {
	for _, dialect := range []ir.Dialect{ir.SPIRV64, ir.SPIRV32} {
		first := ir.Print(dialect, generated(gen.Target{SPIRV: true, Wave: 64}, 200)...)
		second := ir.Print(dialect, parseAll(t, first)...)
		if third := ir.Print(dialect, parseAll(t, second)...); !bytes.Equal(second, third) {
			t.Errorf("%.3000s", cmp.Diff(string(second), string(third)))
		}
	}
}

func TestParseCompilerOutput(t *testing.T) {
	m, err := ir.Parse([]byte(`target triple = "amdgcn-amd-amdhsa"
%struct.S = type { i8, float, [3 x i16] }
define protected amdgpu_kernel void @"a b"(ptr addrspace(1) noundef writeonly align 4 captures(none) %0, i16 signext %1) #0 !dbg !3 {
  %3 = tail call i32 @llvm.amdgcn.workgroup.id.x() #1, !dbg !4
    #dbg_value(i32 %3, !5, !DIExpression(), !4)
  %4 = getelementptr inbounds nuw %struct.S, ptr addrspace(1) %0, i32 %3, i32 2, i64 1
  store i16 %1, ptr addrspace(1) %4, align 2, !tbaa !{!7}
  br label %5
5:
  ret void
}
attributes #0 = { nounwind memory(argmem: write) "amdgpu-flat-work-group-size"="1,16" "target-cpu"="gfx1100" "target-features"="+wavefrontsize64" }`))
	if err != nil {
		t.Fatal(err)
	}
	d := m.Definitions[0]
	if d.Err != nil || m.Triple != "amdgcn-amd-amdhsa" || d.CPU != "gfx1100" || d.Features != "+wavefrontsize64" {
		t.Fatalf("%q %+v", m.Triple, d)
	}
	const want = `define amdgpu_kernel void @"a b"(ptr addrspace(1) %arg0, i16 signext %arg1) "amdgpu-flat-work-group-size"="1,16" {
entry:
  %v0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v1 = getelementptr nuw inbounds [4 x i32], ptr addrspace(1) %arg0, i32 %v0
  %v2 = getelementptr nuw inbounds i8, ptr addrspace(1) %v1, i32 8
  %v3 = getelementptr nuw inbounds i16, ptr addrspace(1) %v2, i64 1
  store i16 %arg1, ptr addrspace(1) %v3, align 2
  br label %bb1
bb1:
  ret void
}

declare i32 @llvm.amdgcn.workgroup.id.x()
`
	if diff := cmp.Diff(want, d.Func.String()); diff != "" {
		t.Error(diff)
	}
}

func TestParseNamesWhatItLacks(t *testing.T) {
	for body, want := range map[string]string{
		"%r = va_arg ptr %p, i64":                                "va_arg",
		"%r = load fp128, ptr %p":                                "type fp128",
		"call fastcc void @good()":                               "does not fit @good",
		"%r = call i32 @llvm.amdgcn.ds.ordered.add.i32()":        "a call of llvm.amdgcn.ds.ordered.add",
		"%r = call i32 @llvm.umin.sat.i32(i32 1)":                "a call of llvm.umin.sat",
		"%r = cmpxchg weak ptr %p, i32 0, i32 1 seq_cst seq_cst": "a weak cmpxchg",
		"%r = load i32, ptr @g":                                  "the address of a function",
		"%r = add i256 1, 1":                                     "type i256",
		`call void asm "s_nop 0", ""()`:                          "inline assembly",
		"%r = add i32 %r, 1":                                     "unusual operands",
		"%r = add i32 %missing, 1":                               "never defined",
		"%r = alloca " + strings.Repeat("[1 x ", 100) + "i8" + strings.Repeat("]", 100): "nested over 64",
		strings.Repeat("store i8 0, ptr %p\n", ir.MaxInstructions+2):                    "over 20000 instructions",
	} {
		m, err := ir.Parse([]byte("define void @bad(ptr %p) {\n" + body + "\nret void\n}\ndefine void @good() {\nret void\n}"))
		if err != nil {
			t.Fatal(err)
		}
		if err := m.Definitions[0].Err; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %q", body, err, want)
		}
		if m.Definitions[1].Func == nil {
			t.Errorf("%.60s spoiled the next function", body)
		}
	}
}

func TestVerifyRejects(t *testing.T) {
	one := ir.ConstOf(ir.I32, 1)
	for name, spoil := range map[string]func(b *ir.Builder){
		"mixed widths":         func(b *ir.Builder) { b.Op(ir.Add, one, ir.ConstOf(ir.I64, 1)) },
		"a wider trunc":        func(b *ir.Builder) { b.Typed(ir.Trunc, ir.I64, one) },
		"a wrong flag":         func(b *ir.Builder) { b.Op(ir.And, one, one).Flags = ir.NUW },
		"an odd bswap":         func(b *ir.Builder) { b.Op(ir.BSwap, ir.ConstOf(ir.Int(24), 1)) },
		"a variable immediate": func(b *ir.Builder) { b.Op(ir.Abs, one, b.ICmp(ir.EQ, one, one)) },
		"a phi without its edge": func(b *ir.Builder) {
			next := &ir.Block{}
			b.Br(next)
			b.Enter(next)
			b.Phi(ir.I32)
		},
		"a use that is not dominated": func(b *ir.Builder) {
			side, join := &ir.Block{}, &ir.Block{}
			b.CondBr(ir.ConstOf(ir.I1, 1), side, join)
			b.Enter(side)
			x := b.Op(ir.Add, one, one)
			b.Br(join)
			b.Enter(join)
			b.Op(ir.Add, x, x)
		},
	} {
		b := ir.NewKernel("k")
		spoil(b)
		b.Op(ir.Ret)
		if b.Func.Number(); ir.Verify(b.Func) == nil {
			t.Errorf("%s passes", name)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, path := range llvmtest.Cases(f, "*/*.ll") {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	f.Add([]byte(`@t = constant { [2 x i8], <{ i16 }> } { [2 x i8] c"a\00", <{ i16 }> <{ i16 7 }> }
define i1 @f(ptr %p) {
  call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr @t, i32 3, i1 false)
  call void @llvm.memset.p0.i32(ptr %p, i8 1, i32 3, i1 false)
  call void asm "", "v"(i32 1)
  %r = icmp eq ptr %p, %p
  ret i1 %r
}
define spir_kernel void @k(ptr %p, i32 %x) {
  %a = call i1 @f(ptr %p)
  %b = call i32 @_Z6mul_hiii(i32 %x, i32 %x)
  %c = call i64 @llvm.amdgcn.icmp.i64(i32 %x, i32 %b, i32 33)
  %d = call i64 @_Z14get_local_sizej(i32 0)
  ret void
}`))
	for _, kernel := range generated(gen.Target{Wave: 32}, 25) {
		f.Add([]byte(kernel.String()))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		m, err := ir.Parse(text)
		if err != nil {
			return
		}
		for _, d := range m.Definitions {
			if (d.Func == nil) == (d.Err == nil) {
				t.Fatalf("@%s has the function %v and the error %v", d.Name, d.Func, d.Err)
			}
			if d.Func == nil {
				continue
			}
			if _, err := ir.ParseFunc(ir.Print(m.Dialect, d.Func)); err != nil {
				t.Fatalf("our print does not parse: %v\n%s", err, d.Func)
			}
		}
	})
}
