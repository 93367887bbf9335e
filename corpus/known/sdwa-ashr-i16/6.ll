; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 143e99d5eb
; title: [AMDGPU] si-peephole-sdwa miscompiles a bit count
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:v_add_u32 code:v_ffbh_u32_sdwa code:v_min_u32 edit:v_ffbh_u32 edit:v_ffbh_u32_sdwa fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx900 fails:gfx950 op:ashr op:ctlz op:trunc pass:si-peephole-sdwa right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 stem:add stem:ffbh stem:min stem:sdwa type:16 type:32 use:ashr>ctlz use:trunc>ashr
; launch-lanes: 1
; launch-seed: 12123371610884266080
; launch-arg: 00000000*32
; launch-arg: 00af0000 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i16, ptr addrspace(1) %out2, i32 %v0
  %v4 = trunc i32 %v2 to i16
  %v5 = ashr i16 %v4, 8
  %v6 = call i16 @llvm.ctlz.i16(i16 %v5, i1 false)
  store i16 %v6, ptr addrspace(1) %v3, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i16 @llvm.ctlz.i16(i16, i1)
