; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fmed3 on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_med3_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fmed3 op:fsub pass:required right:GlobalISel stem:med3 type:float use:fsub>fmed3 use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6935030287432555644
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 000000c0

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fsub float 0.0, %a
  %v1 = call float @llvm.amdgcn.fmed3.f32(float %arg0, float %v0, float %b)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
