; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: pow-negative-base
; title: [AMDGPU] wrong code for pow on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_exp_f32 code:v_log_f32 code:v_mul_legacy_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:pow pass:required stem:exp stem:log stem:mul type:float wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 745376652253662448
; launch-arg: 00000000*4
; launch-arg: 00000040
; launch-arg: 000000be

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.pow.f32(float %b, float %a)
  store float %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.pow.f32(float, float)
