; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fma-mix-negative-zero
; title: [AMDGPU] wrong code for fptrunc on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mad_mixlo_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fmul op:fptrunc pass:required stem:mad type:float use:fmul>fptrunc wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8856152473932053400
; launch-arg: 00000000*32
; launch-arg: 00000080
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = fmul float %a, %b
  %v1 = fptrunc float %v0 to half
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

