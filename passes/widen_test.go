package passes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

var ordinaryWidths = []int{0, 1, 8, 16, 32, 64, 128}

func isNarrow(t ir.Type) bool { return !slices.Contains(ordinaryWidths, t.Bits) }

func bitAt(b []byte, i int) byte {
	if b == nil {
		return 0
	}
	return b[i/8] >> (i % 8) & 1
}

// inContainers passes the same integers to the widened function, with every high bit dirty.
func inContainers(l ir.Launch, f, wide *ir.Func) *ir.Launch {
	l.Args = slices.Clone(l.Args)
	for i, p := range f.Params {
		if from, to := p.Type, wide.Params[i].Type; from != to {
			arg := slices.Repeat([]byte{0xff}, to.Size())
			for bit := range from.TotalBits() {
				at := bit/from.Bits*to.Bits + bit%from.Bits
				arg[at/8] &^= (1 - bitAt(l.Args[i], bit)) << (at % 8)
			}
			l.Args[i] = arg
		}
	}
	return &l
}

// checkWiden wants every bit that kernel f defines to stay. It returns how many launches ran.
func checkWiden(t *testing.T, f *ir.Func) (ran int) {
	t.Helper()
	wide := f.Clone()
	rewrites := named(t, "widen").IR(wide)
	if err := ir.Verify(wide); err != nil {
		t.Fatalf("%v\n%s", err, f)
	}
	for v := range wide.Values {
		if isNarrow(v.Type) || slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return isNarrow(a.Type) }) {
			t.Fatalf("a narrow type is left at %s:\n%s", v.Op, wide)
		}
	}
	if rewrites == 0 {
		return 0
	}
	var before, after interp.Machine
	if err := errors.CombineErrors(before.Load(f, 32), after.Load(wide, 32)); err != nil {
		t.Fatal(err)
	}
	for _, l := range inputs.Launches(f, 32, 0) {
		want, err := before.Run(&l)
		if err != nil {
			continue
		}
		got, err := after.Run(inContainers(l, f, wide))
		if err != nil {
			t.Fatalf("%v\n%s\n%s", err, f, wide)
		}
		for i, w := range want.Buffers {
			if at := difference(w, got.Buffers[i]); at >= 0 {
				t.Fatalf("byte %d of parameter %d is %#x, want %#x\n%s\n%s", at, i, got.Buffers[i].Bytes[at], w.Bytes[at], f, wide)
			}
		}
		ran++
	}
	return ran
}

// difference is the first byte in which got lacks a bit that want defines, or -1.
func difference(want, got ir.Memory) int {
	for i, b := range want.Bytes {
		wrong := b ^ got.Bytes[i]
		if got.Undefined != nil {
			wrong |= got.Undefined[i]
		}
		if want.Undefined != nil {
			wrong &^= want.Undefined[i]
		}
		if wrong != 0 {
			return i
		}
	}
	return -1
}

func TestWidenKeepsTheResultOfGeneratedKernels(t *testing.T) {
	const kernels = 600
	widened := 0
	for i := range kernels {
		// Kernels for amdgcn have more kinds of narrow code, such as bitcasts and widths above 64.
		family, target := []string{"subpow2", "subpow2", "mixed"}[i%3], gen.Target{SPIRV: i%3 == 0, Wave: 32}
		if checkWiden(t, gen.Kernel(gen.FromSeed(1, uint64(i)), family, target)) > 0 {
			widened++
		}
	}
	if widened < kernels/2 {
		t.Errorf("only %d of %d kernels were widened and ran", widened, kernels)
	}
}

// operands are two values with dirty containers, and their memory.
const operands = `
define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, TYPE %z) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %px = getelementptr [32 x i32], ptr addrspace(1) %in, i32 %id
  %py = getelementptr i8, ptr addrspace(1) %px, i32 64
  %po = getelementptr [32 x i32], ptr addrspace(1) %out, i32 %id
  %wx = load WIDE, ptr addrspace(1) %px, align 4
  %wy = load WIDE, ptr addrspace(1) %py, align 4
  %x = trunc WIDE %wx to TYPE
  %y = trunc WIDE %wy to TYPE
  BODY
  ret void
}`

func TestWidenKeepsTheResultOfEachOperation(t *testing.T) {
	const store = "\n store TYPE %r, ptr addrspace(1) %po, align 4"
	bodies := []string{
		"%r = call TYPE @llvm.abs.SUFFIX(TYPE %x, i1 false)" + store,
		"%r = call TYPE @llvm.scmp.SUFFIX.SUFFIX(TYPE %x, TYPE %y)" + store,
		"%r = call TYPE @llvm.ucmp.SUFFIX.SUFFIX(TYPE %x, TYPE %y)" + store,
		"%r = add nuw nsw TYPE %x, %z" + store,
		"%w = sext TYPE %x to WIDE\n store WIDE %w, ptr addrspace(1) %po, align 4",
		"%r = bitcast TYPE %x to BITS\n store BITS %r, ptr addrspace(1) %po, align 4",
		"store TYPE %x, ptr addrspace(1) %po, align 4\n %l = load TYPE, ptr addrspace(1) %po, align 4\n %r = sub TYPE %y, %l" + store,
	}
	for _, group := range []struct{ names, body string }{
		{"shl lshr ashr", "%r = OP TYPE %x, %y" + store},
		{"ctpop bitreverse", "%r = call TYPE @llvm.OP.SUFFIX(TYPE %x)" + store},
		{"ctlz cttz", "%r = call TYPE @llvm.OP.SUFFIX(TYPE %x, i1 false)" + store},
		{"fshl fshr", "%r = call TYPE @llvm.OP.SUFFIX(TYPE %x, TYPE %z, TYPE %y)" + store},
		{"smin smax umin umax uadd.sat sadd.sat usub.sat ssub.sat ushl.sat sshl.sat", "%r = call TYPE @llvm.OP.SUFFIX(TYPE %x, TYPE %y)" + store},
		{"uadd sadd usub ssub umul smul", `%p = call { TYPE, BOOL } @llvm.OP.with.overflow.SUFFIX(TYPE %x, TYPE %y)
			br label %next
		next:
			%q = phi { TYPE, BOOL } [ %p, %entry ]
			%v = extractvalue { TYPE, BOOL } %q, 0
			%o = extractvalue { TYPE, BOOL } %q, 1
			%s = sext BOOL %o to TYPE
			%r = xor TYPE %v, %s` + store},
	} {
		for name := range strings.FieldsSeq(group.names) {
			bodies = append(bodies, strings.ReplaceAll(group.body, "OP", name))
		}
	}
	check := func(typ ir.Type, body string) {
		t.Helper()
		suffix, wide := typ.Elem().String(), typ.WithBits(ordinaryWidths[slices.IndexFunc(ordinaryWidths, func(n int) bool { return n > typ.Bits })])
		if typ.IsVec() {
			suffix = fmt.Sprint("v", typ.Len, suffix)
		}
		text := strings.NewReplacer("TYPE", typ.String(), "WIDE", wide.String(), "BOOL", typ.WithBits(1).String(), "SUFFIX", suffix,
			"BITS", ir.Vec(typ.Bits, typ.Elems()).String()).Replace(strings.Replace(operands, "BODY", body, 1))
		if checkWiden(t, must[*ir.Func](t)(ir.ParseFunc([]byte(text)))) == 0 {
			t.Errorf("no launch ran:\n%s", text)
		}
	}
	for _, typ := range []ir.Type{ir.Int(2), ir.Int(4), ir.Int(7), ir.Int(24), ir.Int(33), ir.Int(63), ir.Vec(3, 12), ir.Vec(2, 5)} {
		for _, body := range bodies {
			// A poison element would spoil the byte that it shares: the interpreter's freeze keeps poison.
			if typ.IsVec() && (strings.Contains(body, "sh") || strings.Contains(body, "nuw")) {
				body = strings.Replace(body, store, "\n %w = zext TYPE %r to WIDE\n store WIDE %w, ptr addrspace(1) %po, align 4", 1)
			}
			check(typ, body)
		}
	}
	check(ir.Int(48), "%r = call TYPE @llvm.bswap.SUFFIX(TYPE %x)"+store)
	check(ir.Int(2), "%p = getelementptr i8, ptr addrspace(1) %py, TYPE %x\n %r = load i8, ptr addrspace(1) %p\n store i8 %r, ptr addrspace(1) %po")
	check(ir.Int(2), "switch TYPE %x, label %done [ TYPE -1, label %then ]\nthen:\n store TYPE %y, ptr addrspace(1) %po\n br label %done\ndone:")
	check(ir.Int(2), "%v = insertelement <4 x i8> <i8 1, i8 2, i8 3, i8 4>, i8 9, TYPE %x\n %r = extractelement <4 x i8> %v, TYPE %y\n store i8 %r, ptr addrspace(1) %po")
	for name := range strings.FieldsSeq("add umin umax smin smax") {
		check(ir.Vec(3, 12), "%r = call i12 @llvm.vector.reduce."+name+".SUFFIX(TYPE %x)\n store i12 %r, ptr addrspace(1) %po")
	}
}

func TestWidenKeepsThePromiseOfAResult(t *testing.T) {
	for ext, want := range map[string]ir.Op{"": ir.Arg, "zeroext": ir.And, "signext": ir.AShr} {
		f := must[*ir.Func](t)(ir.ParseFunc([]byte("define " + ext + " i24 @f(i24 %x) {\n ret i24 %x\n}")))
		named(t, "widen").IR(f)
		if err := ir.Verify(f); err != nil || f.Result != ir.I32 || f.Blocks[0].Terminator().Args[0].Op != want {
			t.Errorf("%v\n%s", err, f)
		}
	}
}
