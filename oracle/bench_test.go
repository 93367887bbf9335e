package oracle_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

// stage is eleven instructions with a load, a divergent branch and a store. @ is its number, and ^ the next one's.
const stage = `
  %p@ = getelementptr [64 x i32], ptr addrspace(1) %in, i32 %id, i32 @
  %x@ = load i32, ptr addrspace(1) %p@
  %m@ = mul i32 %x@, %v@
  %c@ = icmp ult i32 %m@, %a
  br i1 %c@, label %then@, label %join@
then@:
  %s@ = lshr i32 %m@, 3
  %q@ = getelementptr [64 x i32], ptr addrspace(1) %out, i32 %id, i32 @
  store i32 %s@, ptr addrspace(1) %q@
  br label %join@
join@:
  %w@ = xor i32 %m@, %a
  %v^ = add i32 %w@, %x@`

// BenchmarkKernelSize times all that wavefuzz does with a kernel besides making it, at the usual
// size and at ten times that.
func BenchmarkKernelSize(b *testing.B) {
	for _, stages := range []int{5, 50} {
		text := "define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %a, i32 %v0) {\n" +
			"  %id = call i32 @llvm.amdgcn.workitem.id.x()"
		for i := range stages {
			text += strings.NewReplacer("@", fmt.Sprint(i), "^", fmt.Sprint(i+1)).Replace(strings.ReplaceAll(stage, "64", fmt.Sprint(stages)))
		}
		f, err := ir.ParseFunc([]byte(text + "\n  ret void\n}\n"))
		if err != nil {
			b.Fatal(err)
		}
		llc := exec.Command(llvmtest.Tool(b, "llc-22"), "-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx900")
		llc.Stdin = bytes.NewReader(ir.Print(ir.AMDGCN, f))
		code, err := llc.Output()
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprintf("instructions=%d", f.Len()), func(b *testing.B) {
			var o oracle.Oracle
			for b.Loop() {
				ir.Print(ir.AMDGCN, f)
				program, err := oracle.Load(code, oracle.Target{Target: amdgcn.Target{CPU: "gfx900", Wave: 64}}).Program("k")
				if err != nil {
					b.Fatal(err)
				}
				if r := o.Judge(f, 64, inputs.Launches(f, 64, 0), program)[0]; r.Verdict != oracle.Match {
					b.Fatal(r)
				}
			}
		})
	}
}
