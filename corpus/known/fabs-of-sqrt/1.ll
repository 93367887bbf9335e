; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: fabs-of-sqrt
; title: [AMDGPU] wrong code for a float division or root on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_u32 code:v_cmp_class_f32 code:v_cmp_ge_f32 code:v_cmp_lt_f32 code:v_cndmask_b32 code:v_fma_f32 code:v_mul_f32 code:v_sqrt_f32 edit:v_and_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fabs op:ninf op:nnan op:nsz op:sqrt pass:early-cse right:-O0 stem:add stem:cmp stem:cndmask stem:fma stem:mul stem:sqrt type:float use:sqrt>fabs wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13963764938699958117
; launch-arg: 00000080
; launch-arg: 00000000*4

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call nnan ninf nsz float @llvm.sqrt.f32(float %arg0)
  %v1 = call float @llvm.fabs.f32(float %v0)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.fabs.f32(float)
declare float @llvm.sqrt.f32(float)
