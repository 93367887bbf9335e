; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O0
; wavefuzz-format: 2
; id: pk-fneg-quiets
; title: [AMDGPU] wrong code for is.fpclass on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cmp_nlg_f32 code:v_cndmask_b32 code:v_pk_add_f32 fails:-O0 fails:SelectionDAG fails:gfx950 flag:-opt=-O2 op:add op:fcmp op:fneg op:is.fpclass op:select pass:required right:-O2 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 stem:cmp stem:cndmask stem:pk type:1 type:float use:add>select use:fcmp>add use:fcmp>select use:fneg>select use:is.fpclass>add use:zero>fcmp wrong:quieted
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14438021568602890063
; launch-arg: 0000a07f 00000000*1279
; launch-arg: 00000000*768
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, float %a, float %b, float %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [20 x i32], ptr addrspace(1) %in, i32 %v0
  %v2 = getelementptr [12 x i32], ptr addrspace(1) %out, i32 %v0
  %v3 = load float, ptr addrspace(1) %v1, align 4
  %v4 = getelementptr i8, ptr addrspace(1) %v1, i32 4
  %v5 = load float, ptr addrspace(1) %v4, align 4
  %v6 = fneg float %v3
  %v7 = fcmp ueq float %v3, %b
  %v8 = select i1 %v7, float %v6, float %c
  %v9 = fcmp oeq float %v5, 0.0
  %v10 = call i1 @llvm.is.fpclass.f32(float %v5, i32 3)
  %v11 = add i1 %v10, %v9
  %v12 = select i1 %v11, float %v5, float %a
  store float %v8, ptr addrspace(1) %v2, align 4
  %v14 = getelementptr i8, ptr addrspace(1) %v2, i32 4
  store float %v12, ptr addrspace(1) %v14, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i1 @llvm.is.fpclass.f32(float, i32)
