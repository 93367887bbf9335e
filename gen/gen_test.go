package gen_test

import (
	"testing"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	amdgcn  = gen.Target{Wave: 64, LLVM: 22, Dot: true}
	spirv   = gen.Target{SPIRV: true, Wave: 32, LLVM: 22}
	targets = []gen.Target{amdgcn, spirv, {Wave: 32, LLVM: 22, GlobalISel: true, Dot: true}, {Wave: 64, LLVM: 16}, {Wave: 32, LLVM: 19}}
)

func kernel(family string, target gen.Target, index int) *ir.Func {
	return gen.Kernel(gen.FromSeed(1, uint64(index)), family, target)
}

func TestKernelsVerifyAndFit(t *testing.T) {
	for _, family := range gen.Families() {
		for i := range 1500 {
			target := targets[i%len(targets)]
			f := kernel(family, target, i)
			if err := ir.Verify(f); err != nil {
				t.Fatalf("%s %d: %v\n%s", family, i, err, f)
			}
			if !gen.Fits(f, target) {
				t.Fatalf("%s %d does not fit %+v:\n%s", family, i, target, f)
			}
			gen.Launches(f, target.Wave)
		}
	}
}

func BenchmarkKernel(b *testing.B) {
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		kernel("mixed", amdgcn, i)
	}
}

func BenchmarkLaunches(b *testing.B) {
	var kernels [256]*ir.Func
	for i := range kernels {
		kernels[i] = kernel("mixed", amdgcn, i)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		gen.Launches(kernels[i%len(kernels)], 64)
	}
}
