package gen_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	amdgcn  = gen.Target{Wave: 64, Dot: true, Generation: 11}
	spirv   = gen.Target{SPIRV: true, Wave: 32}
	targets = []gen.Target{amdgcn, spirv, {Wave: 32, GlobalISel: true, Dot: true}, {Wave: 64, Lacks: ir.AllFeatures}, {Wave: 32, Lacks: ir.WideWaveFolds}}
)

var families = gen.Families()

func kernel(family string, target gen.Target, index int) *ir.Func {
	return gen.Kernel(gen.FromSeed(1, uint64(index)), family, target)
}

func TestKernelsVerifyAndFit(t *testing.T) {
	for _, family := range families {
		for i := range 500 {
			target := targets[i%len(targets)]
			f := kernel(family, target, i)
			if err := ir.Verify(f); err != nil {
				t.Fatalf("%s %d: %v\n%s", family, i, err, f)
			}
			if !gen.Fits(f, target) {
				t.Fatalf("%s %d does not fit %+v:\n%s", family, i, target, f)
			}
		}
	}
}

func TestSeedDecidesTheKernel(t *testing.T) {
	seen := map[string]bool{}
	for i := range 200 {
		text := kernel("mixed", amdgcn, i).String()
		if text != kernel("mixed", amdgcn, i).String() || seen[text] {
			t.Fatalf("kernel %d is not the same twice, or is an earlier one:\n%s", i, text)
		}
		seen[text] = true
	}
	if seen[gen.Kernel(gen.FromSeed(2, 0), "mixed", amdgcn).String()] {
		t.Error("seed 2 repeats a kernel of seed 1")
	}
}

func TestAnyBytesGiveAKernel(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for _, family := range families {
		inputs := [][]byte{nil}
		for b := range 32 {
			inputs = append(inputs, slices.Repeat([]byte{byte(b*8 + 7)}, gen.BytesPerKernel))
		}
		for _, size := range []int{1, 10, 100, 300, gen.BytesPerKernel} {
			data := make([]byte, size)
			_, _ = random.Read(data)
			inputs = append(inputs, data)
		}
		for _, data := range inputs {
			f := gen.Kernel(gen.FromBytes(data), family, amdgcn)
			if err := ir.Verify(f); err != nil || f.Len() > 3000 {
				t.Fatalf("%s from %.8x: %d instructions, %v", family, data, f.Len(), err)
			}
		}
		if gen.Kernel(gen.FromBytes(nil), family, amdgcn).String() != gen.Kernel(gen.FromBytes(make([]byte, 99)), family, amdgcn).String() {
			t.Errorf("%s: an exhausted source is not a source of zeros", family)
		}
	}
}

func TestBytesPerKernelIsEnough(t *testing.T) {
	random, data := rand.NewChaCha8([32]byte{}), make([]byte, 2*gen.BytesPerKernel)
	for i := range 300 {
		_, _ = random.Read(data)
		family := families[i%len(families)]
		if gen.Kernel(gen.FromBytes(data), family, amdgcn).String() != gen.Kernel(gen.FromBytes(data[:gen.BytesPerKernel]), family, amdgcn).String() {
			t.Errorf("%s read more than %d bytes", family, gen.BytesPerKernel)
		}
	}
}

func TestKernelSizes(t *testing.T) {
	for _, family := range families {
		total, most := 0, 70
		for i := range 200 {
			total += kernel(family, amdgcn, i).Len()
		}
		if family == "pressure" {
			most = 120
		}
		if mean := total / 200; mean < 35 || mean > most || gen.Describe(family) == "" {
			t.Errorf("%s (%q) has %d instructions on average", family, gen.Describe(family), mean)
		}
	}
}

func TestEveryOperationIsGenerated(t *testing.T) {
	var seen [ir.NumOps]bool
	var flags ir.Flags
	for _, family := range families {
		for i := range 400 {
			for v := range kernel(family, amdgcn, i).Module().Values {
				seen[v.Op], flags = true, flags|v.Flags
			}
		}
	}
	for op := ir.Add; op < ir.NumOps; op++ {
		if !seen[op] && !op.Is(ir.SPIRVOnly|ir.FewCPUs) && op != ir.Unreachable && op != ir.IGLPOpt {
			t.Errorf("no kernel has %s", op)
		}
	}
	if missing := (ir.ApproxFunc<<1 - 1) &^ flags; missing != 0 {
		t.Errorf("no kernel has the flags %08b", missing)
	}
}

func TestFamiliesHoldTheirShapes(t *testing.T) {
	is := func(ops ...ir.Op) func(*ir.Value) bool {
		return func(v *ir.Value) bool { return slices.Contains(ops, v.Op) }
	}
	of := func(outer, inner func(*ir.Value) bool) func(*ir.Value) bool {
		return func(v *ir.Value) bool { return outer(v) && slices.ContainsFunc(v.Args, inner) }
	}
	odd := func(v *ir.Value) bool { return v.Type.Bits&(v.Type.Bits-1) != 0 || v.Type.Bits == 4 }
	signedCompare := func(v *ir.Value) bool { return v.Op == ir.ICmp && v.Pred.Signed() }
	logic, ext, extreme := is(ir.And, ir.Or, ir.Xor), is(ir.ZExt, ir.SExt), is(ir.SMin, ir.SMax, ir.UMin, ir.UMax)
	carry := of(is(ir.ExtractValue), is(ir.UAddO, ir.USubO))
	for _, c := range []struct {
		family, shape string
		percent       int // of kernels, at least
		holds         func(*ir.Value) bool
	}{
		{"ballot", "a ballot of a compare", 55, of(is(ir.Ballot), is(ir.ICmp))},
		{"ballot", "a ballot of logic", 15, of(is(ir.Ballot), logic)},
		{"ballot", "a ballot of a trunc", 8, of(is(ir.Ballot), is(ir.Trunc))},
		{"ballot", "a ballot of a constant", 8, of(is(ir.Ballot), is(ir.Const))},
		{"ballot", "a ballot of a phi", 4, of(is(ir.Ballot), is(ir.Phi))},
		{"uaddo", "an extended carry", 60, of(ext, carry)},
		{"uaddo", "a carry in a sum with a carry", 25, of(is(ir.UAddO, ir.USubO), of(ext, carry))},
		{"uaddo", "a select on a carry", 10, of(is(ir.Select), carry)},
		{"uaddo", "a branch on a carry", 3, of(is(ir.CondBr), carry)},
		{"readfirstlane", "an extended compare", 45, of(is(ir.ReadFirstLane), of(ext, is(ir.ICmp)))},
		{"readfirstlane", "a half", 8, of(is(ir.ReadFirstLane), is(ir.Trunc))},
		{"bitset", "a set bit", 50, of(is(ir.Or), of(is(ir.Shl), is(ir.Const)))},
		{"bitset", "a cleared bit", 50, of(is(ir.And), of(is(ir.Xor), is(ir.Shl)))},
		{"subpow2", "ashr", 25, of(is(ir.AShr), odd)},
		{"subpow2", "sdiv or srem", 30, of(is(ir.SDiv, ir.SRem), odd)},
		{"subpow2", "a signed compare", 25, of(signedCompare, odd)},
		{"bytes", "shifted parts joined", 35, of(is(ir.Or), is(ir.Shl))},
		{"bitfield", "a masked shift", 25, of(is(ir.And), is(ir.LShr, ir.AShr))},
		{"logic", "logic three deep", 55, of(logic, of(logic, logic))},
		{"divide", "a division", 95, is(ir.UDiv, ir.SDiv, ir.URem, ir.SRem)},
		{"multiply", "a multiply-add", 50, of(is(ir.Add), is(ir.Mul))},
		{"clamp", "a minimum of a maximum", 45, of(extreme, extreme)},
		{"compare", "a compare", 90, is(ir.ICmp)},
		{"knownbits", "a narrowed operand", 60, of(logic, is(ir.Const))},
		{"wide", "over 32 bits", 95, func(v *ir.Value) bool { return v.Type.IsInt() && v.Type.Bits > 32 }},
		{"vector", "a shuffle", 30, is(ir.Shuffle)},
		{"half", "16 bits", 90, func(v *ir.Value) bool { return v.Type.Bits == 16 }},
		{"flow", "a phi of a phi", 25, of(is(ir.Phi), is(ir.Phi))},
		{"memory", "a private array", 35, is(ir.Alloca)},
		{"wave", "DPP", 30, is(ir.UpdateDPP)},
	} {
		n := 0
		for i := range 200 {
			if slices.ContainsFunc(slices.Collect(kernel(c.family, amdgcn, i).Values), c.holds) {
				n++
			}
		}
		if n < 2*c.percent {
			t.Errorf("%s: %s in %d%% of kernels, want %d%%", c.family, c.shape, n/2, c.percent)
		}
	}
}

func TestFitsRefusesWhatATargetLacks(t *testing.T) {
	for _, c := range []struct {
		body   string
		target gen.Target
	}{
		{"%r = call i64 @llvm.amdgcn.ballot.i64(i1 true)", gen.Target{Wave: 32}},
		{"%r = call i64 @llvm.amdgcn.readfirstlane.i64(i64 1)", gen.Target{Wave: 64, Lacks: ir.AllFeatures}},
		{"%r = call i32 @llvm.amdgcn.udot4(i32 1, i32 2, i32 3, i1 false)", gen.Target{Wave: 64}},
		{"%r = call i32 @llvm.scmp.i32.i32(i32 1, i32 2)", gen.Target{Wave: 64, Lacks: ir.AllFeatures}},
		{"%r = or disjoint i32 1, 2", gen.Target{Wave: 64, Lacks: ir.AllFeatures}},
		{"%r = call i32 @llvm.amdgcn.perm(i32 1, i32 2, i32 3)", spirv},
		{"%r = add i128 1, 2", spirv},
		{"%r = add <5 x i8> zeroinitializer, zeroinitializer", spirv},
	} {
		f := parse(t, "define amdgpu_kernel void @f() {\n"+c.body+"\nret void\n}")
		if !gen.Fits(f, amdgcn) || gen.Fits(f, c.target) {
			t.Errorf("%s should fit %+v and not %+v", c.body, amdgcn, c.target)
		}
	}
}

func TestSPIRVKeepsOddWidthsToSubPow2(t *testing.T) {
	for _, family := range families {
		odd := 0
		for i := range 200 {
			if slices.ContainsFunc(slices.Collect(kernel(family, spirv, i).Values), func(v *ir.Value) bool {
				return v.Type.IsInt() && !slices.Contains([]int{1, 8, 16, 32, 64}, v.Type.Bits)
			}) {
				odd++
			}
		}
		if most := map[string]int{"subpow2": 200, "mixed": 10}[family]; odd > most {
			t.Errorf("%s: %d of 200 kernels have odd widths", family, odd)
		}
	}
}

func BenchmarkKernel(b *testing.B) {
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		kernel("mixed", amdgcn, i)
	}
}
