; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-mad-fpext
; title: [AMDGPU][GlobalISel] wrong code for fpext on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_mad_mix_f32 code:v_mul_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx900 op:fmul op:fpext op:fsub pass:required right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 right:gfx950 stem:lshr stem:mad stem:mul type:float type:half use:fmul>fpext use:fpext>fsub
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3270894222086476927
; launch-arg: 00000000*64
; launch-arg: 3600
; launch-arg: 0100

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %b) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = fmul half %a, %b
  %v1 = fpext half %v0 to float
  %v2 = fsub float %v1, %v1
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

