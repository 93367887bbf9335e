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
		f, code := compiled(b, text+"\n  ret void\n}\n")
		b.Run(fmt.Sprintf("instructions=%d", f.Len()), func(b *testing.B) {
			var o oracle.Oracle
			for b.Loop() {
				ir.Print(ir.AMDGCN, f)
				if r := o.Judge(f, 64, inputs.Launches(f, 64, 0), loaded(b, code))[0]; r.Verdict != oracle.Match {
					b.Fatal(r)
				}
			}
		})
	}
}

// exchange passes a value to a neighbour through the LDS. Each work-item reads and writes one word of its buffers.
const exchange = `
@tile = internal addrspace(3) global [64 x i32] poison
define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="64,64" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 64
  %item = add i32 %first, %id
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %item
  %x = load i32, ptr addrspace(1) %from
  %own = getelementptr i32, ptr addrspace(3) @tile, i32 %id
  store i32 %x, ptr addrspace(3) %own
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %next = xor i32 %id, 1
  %theirs = getelementptr i32, ptr addrspace(3) @tile, i32 %next
  %y = load i32, ptr addrspace(3) %theirs
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %y, ptr addrspace(1) %to
  ret void
}`

// BenchmarkLaunchSize times one launch, and then with ten times the work-items or the bytes of a buffer.
func BenchmarkLaunchSize(b *testing.B) {
	f, code := compiled(b, exchange)
	for _, size := range [][3]int{{4, 16, 16}, {40, 16, 16}, {4, 160, 16}, {4, 16, 160}} {
		b.Run(fmt.Sprintf("groups=%d/read=%dKiB/written=%dKiB", size[0], size[1], size[2]), func(b *testing.B) {
			var o oracle.Oracle
			launch := ir.Launch{Local: ir.Dim{64}, Groups: ir.Dim{size[0]}, Args: [][]byte{make([]byte, size[1]<<10), make([]byte, size[2]<<10)}}
			for program := loaded(b, code); b.Loop(); {
				if r := o.Judge(f, 64, []ir.Launch{launch}, program)[0]; r.Verdict != oracle.Match {
					b.Fatal(r)
				}
			}
		})
	}
}

func compiled(b *testing.B, text string) (f *ir.Func, code []byte) {
	f, err := ir.ParseFunc([]byte(text))
	if err != nil {
		b.Fatal(err)
	}
	llc := exec.Command(llvmtest.Tool(b, "llc-22"), "-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx900")
	llc.Stdin = bytes.NewReader(ir.Print(ir.AMDGCN, f))
	if code, err = llc.Output(); err != nil {
		b.Fatal(err)
	}
	return f, code
}

func loaded(b *testing.B, code []byte) oracle.Program {
	program, err := oracle.Load(code, oracle.Target{Target: amdgcn.Target{CPU: "gfx900", Wave: 64}}).Program("k")
	if err != nil {
		b.Fatal(err)
	}
	return program
}
