; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: mad-fpext
; title: [AMDGPU] wrong code for fpext on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mad_mix_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx900 op:fadd op:fmul op:fpext pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx950 stem:mad type:float type:half use:fmul>fpext use:fpext>fadd
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11400401941489791451
; launch-arg: 00000000*64
; launch-arg: 0036
; launch-arg: 5252
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %b, float %c) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = fmul half %a, %b
  %v1 = fpext half %v0 to float
  %v2 = fadd float %v1, %c
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

