; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 4b743035f2
; title: [AMDGPU] si-fold-operands miscompiles a vector element
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_or_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:bitcast op:insertelement op:or pass:si-fold-operands right:-O0 type:64 type:v32 use:bitcast>or use:insertelement>bitcast
; launch-lanes: 1
; launch-seed: 4217105383131671476
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = insertelement <2 x i32> <i32 -1, i32 0>, i32 %a, i32 1
  %v5 = bitcast <2 x i32> %v4 to i64
  %v6 = or i64 %v5, %v2
  store i64 %v6, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
