; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 75b747c220
; title: [AMDGPU] wrong code for an addition over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204502
; signature: backend:amdgcn code:v_addc_co_u32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:or pass:required right:GlobalISel stem:addc type:128 use:or>add
; launch-lanes: 2
; launch-seed: 17009962342800331781
; launch-arg: 00000000*256
; launch-arg: 00000000*256
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i128 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %x, i32 %v0
  %v2 = load i128, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr [4 x i32], ptr addrspace(1) %out2, i32 %v0
  %v4 = or i128 %v2, 18446744073709551615
  %v5 = add i128 %v4, %a
  store i128 %v5, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
