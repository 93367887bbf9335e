; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for a fused multiply-add on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fadd op:fma pass:required right:GlobalISel right:gfx1200 stem:add type:float use:fma>fadd use:zero>fma wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11630345631038055676
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %a) {
entry:
  %v0 = call float @llvm.fma.f32(float %a, float -1.0, float 0.0)
  %v1 = fadd float %v0, %v0
  store float %v1, ptr addrspace(1) %out, align 2
  ret void
}

declare float @llvm.fma.f32(float, float, float)
