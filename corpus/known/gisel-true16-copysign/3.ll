; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-copysign
; title: [AMDGPU][GlobalISel] wrong code for llround on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:global_load_d16_b16 code:v_add_f16 code:v_and_b16 code:v_cmp_ge_f16 code:v_cndmask_b16 code:v_cvt_f32_f16 code:v_cvt_i32_f32 code:v_or_b16 code:v_sub_f16 code:v_trunc_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:fneg op:llround pass:required right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:and stem:cmp stem:cndmask stem:cvt stem:or stem:sub stem:trunc type:32 type:half use:fneg>llround
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11618108214860340229
; launch-arg: 00000000*4
; launch-arg: 00b80000 00000000*3

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = load half, ptr addrspace(1) %x, align 2
  %v1 = fneg half %v0
  %v2 = call i32 @llvm.llround.i32.f16(half %v1)
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.llround.i32.f16(half)
