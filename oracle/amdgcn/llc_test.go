package amdgcn_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

const hsa = "amdgcn-amd-amdhsa"

// build is one way to run llc.
type build struct {
	llvm               int
	triple, cpu, flags string
}

func (b build) String() string { return fmt.Sprint(b.llvm, " ", b.triple, " ", b.cpu, " ", b.flags) }

func (b build) assembly(t testing.TB, text string) []byte {
	t.Helper()
	args := append(strings.Fields(b.flags), "-mtriple="+b.triple, "-mcpu="+b.cpu)
	cmd := exec.CommandContext(t.Context(), llvmtest.Tool(t, fmt.Sprint("llc-", b.llvm)), args...)
	var complaints bytes.Buffer
	cmd.Stdin, cmd.Stderr = strings.NewReader(text), &complaints
	asm, err := cmd.Output()
	if err != nil {
		t.Fatalf("llc %v: %v\n%s", b, err, &complaints)
	}
	return asm
}

// compiled is a function with its code.
type compiled struct {
	*amdgcn.Program
	sig *ir.Signature
}

func (b build) compile(t testing.TB, text string) (functions []compiled) {
	t.Helper()
	module, err := amdgcn.Parse(b.assembly(t, text), amdgcn.Target{
		CPU: b.cpu, InReg: map[int]string{16: "v0", 19: "s6"}[b.llvm], FlatScratch: strings.Contains(b.flags, "+enable-flat-scratch"),
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, definition := range strings.Split(text, "define ")[1:] {
		definition, _, _ = strings.Cut(definition, "\n}")
		f, err := ir.ParseFunc([]byte("define " + definition + "\n}\n"))
		if err != nil {
			t.Fatal(err)
		}
		p, err := module.Program(f.Name)
		if err != nil {
			t.Fatalf("%s: %v", f.Name, err)
		}
		functions = append(functions, compiled{p, &f.Signature})
	}
	return functions
}

// launch has random arguments, and 32 bytes a lane in each buffer.
func (f compiled) launch(seed uint64) *ir.Launch {
	random := rand.NewChaCha8([32]byte{byte(seed)})
	l := &ir.Launch{Local: ir.Dim{f.Wave() - int(seed%4)*9}, Seed: seed}
	for i, p := range f.sig.Params {
		size, copies := p.Type.Size(), 1
		if p.Type.IsPtr() {
			size, copies = 32, ir.MaxLanes
		} else if f.sig.PerLane(i) {
			copies = ir.MaxLanes
		}
		arg := make([]byte, size*copies)
		_, _ = random.Read(arg) // it cannot fail
		for last := size - 1; last < len(arg); last += size {
			arg[last] &= 0xff >> (-p.Type.TotalBits() & 7)
		}
		l.Args = append(l.Args, arg)
	}
	return l
}

func (f compiled) run(t testing.TB, m *amdgcn.Machine, l *ir.Launch) *ir.Outcome {
	t.Helper()
	outcome, err := m.Run(f.Program, f.sig, l)
	if err != nil {
		t.Fatalf("%s: %v\n%s", f.sig.Name, err, f.Text())
	}
	return outcome
}

// value is what a lane gets for a parameter.
func (f compiled) value(l *ir.Launch, param, lane int) []byte {
	size := f.sig.Params[param].Type.Size()
	if !f.sig.PerLane(param) {
		lane = 0
	}
	return l.Args[param][lane*size:][:size]
}

// passing gives a function for each type. It passes the xor of %a and %b through its stack, stores
// that, and returns %a if it returns anything.
func passing(conv, inreg string) string {
	var b strings.Builder
	types := []string{"i8", "i16", "i24", "i32", "i48", "i64", "i128", "<2 x i16>", "<3 x i16>", "<4 x i8>", "<3 x i32>", "<2 x i64>"}
	for i, t := range types {
		result, ret := t, t+" %a"
		if shader := conv == "amdgpu_ps" || conv == "amdgpu_cs"; conv == "amdgpu_kernel" || shader && t != "i32" && t != "i64" {
			result, ret = "void", "void"
		}
		fmt.Fprintf(&b, `define %[1]s %[2]s @f%[3]d(i8 %%unused, %[4]s %[5]s %%a, ptr addrspace(1) %%out, %[4]s %%b) {
  %%slot = alloca %[4]s, align 16, addrspace(5)
  %%x = xor %[4]s %%a, %%b
  store volatile %[4]s %%x, ptr addrspace(5) %%slot
  %%y = load volatile %[4]s, ptr addrspace(5) %%slot
  store %[4]s %%y, ptr addrspace(1) %%out
  ret %[6]s
}
`, conv, result, i, t, inreg, ret)
	}
	return b.String()
}

func TestCallingConventions(t *testing.T) {
	type call struct {
		build
		conv, inreg string
	}
	var calls []call
	for _, b := range []build{
		{22, hsa, "gfx900", ""}, {22, hsa, "gfx1200", "-O0"}, {22, hsa, "gfx942", "-global-isel -global-isel-abort=2"},
		{19, hsa, "gfx1030", "-mattr=+wavefrontsize64"}, {16, hsa, "gfx90a", "-O0"}, {22, hsa, "gfx1030", "-mattr=+enable-flat-scratch"},
		{22, "amdgcn", "tahiti", "-asm-verbose=false"}, {16, "amdgcn", "tonga", ""}, {19, "amdgcn--", "gfx1100", ""},
		{22, "amdgcn-mesa-mesa3d", "gfx1010", ""}, {22, "amdgcn--amdpal", "gfx900", ""},
		{22, "amdgcn", "gfx900", "-mattr=+enable-flat-scratch"}, {19, "amdgcn-mesa-mesa3d", "gfx1030", "-mattr=+enable-flat-scratch"},
	} {
		calls = append(calls, call{b, "amdgpu_kernel", "inreg"}, call{b, "", ""}, call{b, "fastcc", "inreg"})
		if b.triple != hsa {
			calls = append(calls, call{b, "amdgpu_gfx", "inreg"}, call{b, "amdgpu_cs", "inreg"})
		}
		if b.triple != hsa && !strings.HasSuffix(b.triple, "amdpal") {
			calls = append(calls, call{b, "amdgpu_ps", "inreg"})
		}
	}
	m := new(amdgcn.Machine)
	for _, c := range calls {
		t.Run(fmt.Sprint(c.build, " ", c.conv), func(t *testing.T) {
			for i, f := range c.compile(t, passing(c.conv, c.inreg)) {
				l := f.launch(uint64(i))
				outcome := f.run(t, m, l)
				for lane := range l.Items() {
					a, want := f.value(l, 1, lane), slices.Clone(f.value(l, 3, lane))
					for i := range want {
						want[i] ^= a[i]
					}
					stored := outcome.Buffers[2].Bytes
					if f.sig.PerLane(2) {
						stored = stored[32*lane:]
					}
					if !bytes.HasPrefix(stored, want) || f.sig.Result != ir.Void && !bytes.HasPrefix(outcome.Result.Bytes[lane*len(a):], a) {
						t.Fatalf("%v, lane %d: stored %x, want %x\n%s", f.sig.Params[1].Type, lane, stored[:len(want)], want, f.Text())
					}
				}
			}
		})
	}
}

func TestNarrowAndStackArguments(t *testing.T) {
	const text = `
define i32 @signed(i8 signext %a) {
  %r = sext i8 %a to i32
  ret i32 %r
}
define i32 @unsigned(i8 zeroext %a) {
  %r = zext i8 %a to i32
  ret i32 %r
}
define <5 x i1> @bools(<5 x i1> %a) {
  %r = xor <5 x i1> %a, <i1 1, i1 0, i1 0, i1 0, i1 1>
  ret <5 x i1> %r
}
define i32 @bare(i32 inreg %a) #0 {
  ret i32 %a
}
define i32 @stack(<32 x i32> %a, i16 %b) {
  %x = extractelement <32 x i32> %a, i32 31
  %y = zext i16 %b to i32
  %r = add i32 %x, %y
  ret i32 %r
}
attributes #0 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" }
`
	le := binary.LittleEndian
	m := new(amdgcn.Machine)
	for _, b := range []build{{22, hsa, "gfx900", ""}, {19, hsa, "gfx1100", ""}} {
		for _, f := range b.compile(t, text) {
			l := f.launch(0)
			var want []byte
			for lane := range l.Items() {
				switch a := f.value(l, 0, lane); f.sig.Name {
				case "signed":
					want = le.AppendUint32(want, uint32(int8(a[0])))
				case "unsigned":
					want = le.AppendUint32(want, uint32(a[0]))
				case "bare":
					want = append(want, a...)
				case "bools":
					want = append(want, a[0]^0x11)
				default:
					want = le.AppendUint32(want, le.Uint32(a[124:])+uint32(le.Uint16(f.value(l, 1, lane))))
				}
			}
			if got := f.run(t, m, l).Result.Bytes; !bytes.Equal(got, want) {
				t.Errorf("%v, %s: got %x, want %x", b, f.sig.Name, got, want)
			}
		}
	}
}

// divide has a branch, a private array that is indexed by a variable, and a 64-bit division.
const divide = `
declare i32 @llvm.amdgcn.workitem.id.x()
define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) "amdgpu-flat-work-group-size"="1,64" {
  %array = alloca [4 x i64], align 8, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i64, ptr addrspace(1) %in, i32 %id
  %x = load i64, ptr addrspace(1) %p
  %index = and i32 %id, 3
  %slot = getelementptr inbounds [4 x i64], ptr addrspace(5) %array, i32 0, i32 %index
  store i64 %x, ptr addrspace(5) %slot
  %odd = trunc i32 %id to i1
  br i1 %odd, label %then, label %end
then:
  %y = load i64, ptr addrspace(5) %slot
  %wide = zext i32 %n to i64
  %r = udiv i64 %y, %wide
  %q = getelementptr i64, ptr addrspace(1) %out, i32 %id
  store i64 %r, ptr addrspace(1) %q
  br label %end
end:
  ret void
}
`

func TestDivision(t *testing.T) {
	le := binary.LittleEndian
	m := new(amdgcn.Machine)
	for _, c := range []struct {
		build
		has string
	}{
		{build{22, hsa, "gfx900", "-O0"}, "v_writelane"},
		{build{22, hsa, "gfx1200", "-O0 -amdgpu-s-branch-bits=5"}, "s_setpc_b64"},
		{build{16, hsa, "gfx1030", "-amdgpu-s-branch-bits=5"}, "s_setpc_b64"},
		{build{22, hsa, "gfx950", "-disable-promote-alloca-to-vector"}, "ds_write"},
		{build{22, hsa, "gfx1100", "-disable-promote-alloca-to-vector"}, "ds_store"},
		{build{19, "amdgcn", "bonaire", ""}, "addr64"},
		{build{22, hsa, "gfx1100", "-global-isel"}, "v_rcp"},
	} {
		f := c.compile(t, divide)[0]
		if !strings.Contains(f.Text(), c.has) || f.run(t, m, f.launch(0)).Readings != 2 {
			t.Errorf("%v: no %s, or no reciprocal:\n%s", c.build, c.has, f.Text())
		}
		for seed := range uint64(8) {
			l := f.launch(seed)
			want := slices.Clone(l.Args[1])
			for lane := 1; lane < l.Items(); lane += 2 {
				le.PutUint64(want[8*lane:], le.Uint64(l.Args[0][8*lane:])/uint64(le.Uint32(l.Args[2])))
			}
			if got := f.run(t, m, l).Buffers[1].Bytes; !bytes.Equal(got, want) {
				t.Fatalf("%v: wrong quotients from\n%s", c.build, f.Text())
			}
		}
	}
}

// dots compiles only for a CPU that has all four dot products.
const dots = `
define i32 @f(i32 %a, <2 x i16> %b) {
  %1 = call i32 @llvm.amdgcn.udot4(i32 %a, i32 %a, i32 %a, i1 false)
  %2 = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %a, i32 %1, i1 false)
  %3 = call i32 @llvm.amdgcn.udot2(<2 x i16> %b, <2 x i16> %b, i32 %2, i1 false)
  %4 = call i32 @llvm.amdgcn.sdot2(<2 x i16> %b, <2 x i16> %b, i32 %3, i1 false)
  ret i32 %4
}
`

func TestCPUsAgreeWithLLC(t *testing.T) {
	llc := llvmtest.Tool(t, "llc-22")
	m := new(amdgcn.Machine)
	for _, cpu := range amdgcn.CPUs() {
		if cpu.Major < 9 || cpu.Name == "gfx940" || cpu.Name == "gfx941" { // llc 22 dropped these two
			continue
		}
		cmd := exec.CommandContext(t.Context(), llc, "-mtriple="+hsa, "-mcpu="+cpu.Name, "-disable-symbolication")
		cmd.Stdin = strings.NewReader(dots)
		if selected := cmd.Run() == nil; selected != cpu.Dot {
			t.Errorf("%s: Dot is %v", cpu.Name, cpu.Dot)
		}
		f := build{22, hsa, cpu.Name, "-O0"}.compile(t, divide)[0]
		if f.run(t, m, f.launch(0)); f.Wave() != cpu.Waves[0] {
			t.Errorf("%s: the default wave has %d lanes", cpu.Name, f.Wave())
		}
	}
}

func opcodes(steps []ir.Step) (names []string) {
	for _, s := range steps {
		names = append(names, s.Opcode)
	}
	return names
}

func TestExplainFindsAKnownBug(t *testing.T) {
	text, err := os.ReadFile(llvmtest.Cases(t, "amdgcn/sdwa_ashr_i16.ll")[0])
	if err != nil {
		t.Fatal(err)
	}
	f := build{22, hsa, "gfx900", ""}.compile(t, string(text))[0]
	l := f.launch(0)
	copy(l.Args[0][16*5:], []byte{0, 0x80, 0, 0, 0, 0, 0, 0})
	lane, steps, err := new(amdgcn.Machine).Explain(f.Program, f.sig, l, ir.Place{Param: 1, Offset: 4*5 + 3})
	want := []string{"global_load_dwordx2", "v_add_u32_sdwa", "global_store_dword"}
	if err != nil || lane != 5 || !slices.Equal(opcodes(steps), want) || !strings.HasSuffix(steps[1].Values, "=0xffffff80") {
		t.Errorf("lane %d, steps %v, error %v", lane, steps, err)
	}
}

func TestExplainLooksThroughSpills(t *testing.T) {
	f := build{22, hsa, "gfx900", "-O0"}.compile(t, divide)[0]
	m := new(amdgcn.Machine)
	lane, steps, err := m.Explain(f.Program, f.sig, f.launch(0), ir.Place{Param: 1, Offset: 8 * 3})
	names := opcodes(steps)
	if err != nil || lane != 3 || !slices.Contains(names, "global_load_dwordx2") || !slices.Contains(names, "s_load_dword") || slices.Contains(names, "v_writelane_b32") {
		t.Errorf("lane %d, opcodes %v, error %v", lane, names, err)
	}
	if lane, steps, err := m.Explain(f.Program, f.sig, f.launch(0), ir.Place{Param: 1, Offset: 8 * 2}); lane != -1 || steps != nil || err != nil {
		t.Errorf("for a byte that nothing wrote: lane %d, steps %v, error %v", lane, steps, err)
	}
}

func TestRunAllocatesNothing(t *testing.T) {
	f := build{22, hsa, "gfx900", "-O0"}.compile(t, divide)[0]
	m, l := new(amdgcn.Machine), f.launch(0)
	if n := testing.AllocsPerRun(5, func() {
		f.run(t, m, l)
		f.Opcodes(func(string) bool { return true })
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// BenchmarkKernel parses and decodes a kernel, and runs 32 launches.
func BenchmarkKernel(b *testing.B) {
	for _, cpu := range []string{"gfx900", "gfx1100"} {
		target := build{22, hsa, cpu, ""}
		asm, f := target.assembly(b, divide), target.compile(b, divide)[0]
		var launches []*ir.Launch
		for seed := range uint64(32) {
			launches = append(launches, f.launch(seed))
		}
		m := new(amdgcn.Machine)
		b.Run(cpu, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				module, _ := amdgcn.Parse(asm, amdgcn.Target{})
				f.Program, _ = module.Program("k")
				for _, l := range launches {
					if _, err := m.Run(f.Program, f.sig, l); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(f.Len()), "instructions")
		})
		b.Run(cpu+"/explain", func(b *testing.B) {
			for b.Loop() {
				if _, _, err := m.Explain(f.Program, f.sig, launches[0], ir.Place{Param: 1, Offset: 8}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
