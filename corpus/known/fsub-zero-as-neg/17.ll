; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx902 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for a fused multiply-add on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_fma_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx900 op:fma op:fsub pass:required right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx950 stem:fma type:float use:fsub>fma use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12732589132090992186
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fsub float 0.0, %a
  %v1 = call float @llvm.fma.f32(float %v0, float %b, float %v0)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.fma.f32(float, float, float)
