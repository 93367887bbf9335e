; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for maximum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cmp_o_f32 code:v_cndmask_b32 code:v_max_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fsub op:maximum pass:required right:GlobalISel right:gfx1200 stem:cmp stem:cndmask stem:max type:float use:fsub>maximum use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13409481032026213058
; launch-arg: 00000000*4
; launch-arg: 00000080
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %b, float %c) {
entry:
  %v0 = fsub float 0.0, %c
  %v1 = call float @llvm.maximum.f32(float %v0, float %b)
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.maximum.f32(float, float)
