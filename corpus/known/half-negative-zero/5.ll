; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1035 -O2 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for fptrunc on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_movk_i32 code:v_add3_u32 code:v_and_b32 code:v_bfe_u32 code:v_cmp_u_f32 code:v_cndmask_b32 code:v_or_b32 edit:global_store_short_d16_hi edit:v_and_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:fptrunc pass:load-store-vectorizer right:-O0 right:gfx950 stem:add3 stem:and stem:bfe stem:cmp stem:cndmask stem:movk stem:or type:float wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12355710966183371079
; launch-arg: 00000000*128
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load float, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr [4 x i32], ptr addrspace(1) %out, i32 %v0
  %v4 = fptrunc float %v2 to bfloat
  %v5 = getelementptr i8, ptr addrspace(1) %v3, i32 4
  store bfloat -0.0, ptr addrspace(1) %v5, align 2
  %v7 = getelementptr i8, ptr addrspace(1) %v3, i32 6
  store bfloat %v4, ptr addrspace(1) %v7, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
