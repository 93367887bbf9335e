; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: fmul-legacy-fneg
; title: [AMDGPU] wrong code for fmul.legacy on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mul_legacy_f32 edit:v_xor_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fmul.legacy op:fneg pass:amdgpu-isel right:-O0 stem:mul type:float use:fmul.legacy>fneg wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16143697466584447789
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.amdgcn.fmul.legacy(float %a, float %b)
  %v1 = fneg float %v0
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.amdgcn.fmul.legacy(float, float)
