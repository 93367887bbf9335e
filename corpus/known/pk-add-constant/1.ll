; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 02c1b3d4cc
; title: [AMDGPU] si-fold-operands miscompiles an addition
; verdict: wrong-value
; found-with: 16.0.6
; upstream: https://github.com/llvm/llvm-project/pull/76522
; signature: backend:amdgcn code:v_pk_sub_u16 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 op:add pass:si-fold-operands right:-O0 right:GlobalISel stem:pk type:v16
; launch-lanes: 1
; launch-seed: 7759842698079212386
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = add <2 x i16> <i16 1, i16 0>, %a
  store <2 x i16> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

