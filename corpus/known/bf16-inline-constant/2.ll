; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: bf16-inline-constant
; title: [AMDGPU] si-fold-operands miscompiles minimum
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_cmp_o_f32 code:s_cselect_b32 code:s_lshl_b32 code:v_and_b32 code:v_cndmask_b32 code:v_lshl_or_b32 code:v_lshrrev_b32 code:v_pk_min_num_bf16 fails:-O2 fails:SelectionDAG op:minimum pass:si-fold-operands right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:and stem:cmp stem:cndmask stem:cselect stem:lshl stem:lshrrev stem:pk type:vbfloat
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10012738881557518398
; launch-arg: 00000000*64
; launch-arg: 00008000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x bfloat> %a) {
entry:
  %v0 = call <2 x bfloat> @llvm.minimum.v2bf16(<2 x bfloat> %a, <2 x bfloat> <bfloat 1.0, bfloat 1.0>)
  store <2 x bfloat> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x bfloat> @llvm.minimum.v2bf16(<2 x bfloat>, <2 x bfloat>)
