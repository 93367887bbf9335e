; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: exp10-half
; title: [AMDGPU] wrong code for exp10 on half
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_cvt_f16_f32 code:v_cvt_f32_f16 code:v_exp_f32 code:v_mul_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:exp10 pass:required stem:cvt stem:exp stem:mul type:half
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11348099905732233806
; launch-arg: 00000000*4
; launch-arg: 00b5

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a) {
entry:
  %v0 = call half @llvm.exp10.f16(half %a)
  store half %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.exp10.f16(half)
