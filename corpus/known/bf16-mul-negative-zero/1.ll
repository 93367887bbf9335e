; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: bf16-mul-negative-zero
; title: [AMDGPU] wrong code for fmul on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_fma_mixlo_bf16 fails:-O0 fails:-O2 fails:SelectionDAG op:fmul pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:fma type:bfloat wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18072141476182617278
; launch-arg: 00000000*32
; launch-arg: 0080
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a, bfloat %b) {
entry:
  %v0 = fmul bfloat %a, %b
  store bfloat %v0, ptr addrspace(1) %out2, align 2
  ret void
}

