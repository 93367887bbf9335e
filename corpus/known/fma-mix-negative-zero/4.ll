; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fma-mix-negative-zero
; title: [AMDGPU] wrong code for a float division or root on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mad_mixlo_f16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fdiv op:fptrunc pass:required right:GlobalISel stem:mad type:float use:fdiv>fptrunc wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4315921532983872914
; launch-arg: 00000000*32
; launch-arg: 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = fdiv float %a, 0x7FF0000000000000
  %v1 = fptrunc float %v0 to half
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

