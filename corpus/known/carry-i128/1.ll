; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: 75b747c220
; title: [AMDGPU] wrong code for an addition over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204502
; signature: backend:amdgcn code:v_addc_co_u32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:bitcast op:insertelement pass:required right:GlobalISel stem:addc type:128 type:v64 use:bitcast>add use:insertelement>bitcast
; launch-lanes: 2
; launch-seed: 11539469724820482858
; launch-arg: 00000000*256
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i64> %a, i128 %b, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = insertelement <2 x i64> %a, i64 %v2, i32 1
  %v4 = bitcast <2 x i64> %v3 to i128
  %v5 = add i128 %b, %v4
  store i128 %v5, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
