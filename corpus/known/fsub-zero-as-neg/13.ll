; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fpext on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cvt_f32_f16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fpext op:fsub pass:required right:GlobalISel right:gfx1200 stem:cvt type:float type:half use:fsub>fpext use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8607652166164594989
; launch-arg: 00000000*64
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a) {
entry:
  %v0 = fsub half 0.0, %a
  %v1 = fpext half %v0 to float
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

