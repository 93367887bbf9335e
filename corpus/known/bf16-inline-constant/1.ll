; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: bf16-inline-constant
; title: [AMDGPU] si-fold-operands miscompiles fadd
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pk_add_bf16 fails:-O2 fails:SelectionDAG op:fadd pass:si-fold-operands right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:pk type:vbfloat
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 874532525816696800
; launch-arg: 00000000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(<2 x bfloat> %b, ptr addrspace(1) %out2) {
entry:
  %v0 = fadd <2 x bfloat> <bfloat 1.0, bfloat 1.0>, %b
  store <2 x bfloat> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

