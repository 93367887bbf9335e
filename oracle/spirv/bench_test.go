package spirv

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
)

type workload struct {
	kernel   *ir.Func
	binary   []byte
	launches []ir.Launch
}

// workloads are generated kernels that llc compiles to valid modules.
func workloads(b *testing.B) (loads []workload) {
	llc := llvmtest.Tool(b, "llc-22")
	for i := range uint64(64) {
		f := gen.Kernel(gen.FromSeed(1, i), "mixed", gen.Target{SPIRV: true, Wave: 64})
		cmd := exec.CommandContext(b.Context(), llc, "-mtriple=spirv64-unknown-unknown", fmt.Sprint("-O", i%2*2), "-filetype=obj")
		cmd.Stdin = strings.NewReader(string(ir.Print(ir.SPIRV64, f)))
		binary, _ := cmd.Output()
		if _, err := decode(binary, f.Name); err == nil {
			loads = append(loads, workload{f, binary, inputs.Launches(f, 64, 0)})
		}
	}
	if len(loads) == 0 {
		b.Fatal("llc compiled no kernel")
	}
	return loads
}

func BenchmarkKernel(b *testing.B) {
	loads := workloads(b)
	var m Machine
	for _, bench := range []struct {
		name string
		run  func(*Program, *workload)
	}{
		{"decode", func(*Program, *workload) {}},
		{"decode and all launches", func(p *Program, w *workload) {
			for i := range w.launches {
				_, _ = m.Run(p, &w.kernel.Signature, &w.launches[i]) // a halt is a result too
			}
		}},
		{"decode and explain", func(p *Program, w *workload) {
			_, _, _ = m.Explain(p, &w.kernel.Signature, &w.launches[0], ir.Place{Param: 1})
		}},
	} {
		b.Run(bench.name, func(b *testing.B) {
			b.ReportAllocs()
			instructions := 0
			for i := 0; b.Loop(); i++ {
				w := &loads[i%len(loads)]
				p := mustDecode(b, w.binary, w.kernel.Name)
				bench.run(p, w)
				instructions += p.Len()
			}
			b.ReportMetric(float64(instructions)/float64(b.N), "instructions")
		})
	}
}
