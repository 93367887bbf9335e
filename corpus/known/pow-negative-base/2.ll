; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: pow-negative-base
; title: [AMDGPU] wrong code for pow on float
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_exp_f32 code:v_log_f32 code:v_mul_legacy_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:pow pass:required stem:exp stem:log stem:mul type:float wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7011354486042711295
; launch-arg: 00000000*64
; launch-arg: 000000b8
; launch-arg: 000000ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.pow.f32(float %a, float %b)
  store float %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.pow.f32(float, float)
