; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-fma-fneg-zero
; title: [AMDGPU][GlobalISel] wrong code for fpext on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mad_mix_f32 code:v_xor_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:contract op:fadd op:fmul op:fneg op:fpext pass:required right:SelectionDAG stem:mad stem:xor type:float type:half use:fmul>fneg use:fneg>fadd use:fneg>fpext use:fpext>fadd wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18138975563982165488
; launch-arg: 0080
; launch-arg: 00000000
; launch-arg: 0000
; launch-arg: 00000000*4
; launch-arg: 00000000*4

define amdgpu_kernel void @k(half %arg0, float %a, half %b, ptr addrspace(1) %out2, ptr addrspace(1) %out3) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = fmul contract half %b, %arg0
  %v1 = fneg half %v0
  %v2 = fpext half %v1 to float
  %v3 = fneg float %a
  %v4 = fadd contract float %v3, %v2
  store float %v4, ptr addrspace(1) %out3, align 4
  store half %v0, ptr addrspace(1) %out2, align 2
  ret void
}

