; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fpext on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cvt_f16_f32 code:v_cvt_f32_f16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fadd op:fneg op:fpext op:fptrunc pass:required right:GlobalISel right:gfx1200 stem:cvt type:float type:half use:fadd>fpext use:fneg>fptrunc use:fptrunc>fadd use:zero>fadd wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1287232054478986745
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fneg float %a
  %v1 = fptrunc float %v0 to half
  %v2 = fadd half 0.0, %v1
  %v3 = fpext half %v2 to float
  store float %v3, ptr addrspace(1) %out2, align 4
  ret void
}

