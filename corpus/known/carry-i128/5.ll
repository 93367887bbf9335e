; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 75b747c220
; title: [AMDGPU] wrong code for an addition over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204502
; signature: backend:amdgcn code:v_addc_co_u32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:or op:trunc op:zext pass:required stem:addc type:128 type:odd use:add>zext use:or>add use:trunc>or
; launch-lanes: 2
; launch-seed: 6428933270151485225
; launch-arg: 00000000*256
; launch-arg: 00000000*256

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %x, i32 %v0
  %v2 = load i128, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr [4 x i32], ptr addrspace(1) %out2, i32 %v0
  %v4 = trunc i128 %v2 to i96
  %v5 = or i96 %v4, 18446744073709551615
  %v6 = add i96 1, %v5
  %v7 = zext i96 %v6 to i128
  store i128 %v7, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
