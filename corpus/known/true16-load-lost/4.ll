; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: a662adb1b0
; title: [AMDGPU] wrong code for min, max or abs on vectors
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:global_load_d16_hi_b16 code:v_and_b32 code:v_lshlrev_b32 code:v_pk_max_u16 code:v_pk_min_u16 code:v_pk_sub_i16 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1100 op:abs op:insertelement op:sub op:zext pass:required right:-O0 right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:and stem:lshlrev stem:pk type:v16 type:v32 use:insertelement>insertelement use:insertelement>zext use:sub>abs use:zext>sub
; launch-lanes: 1
; launch-seed: 7287713652583591233
; launch-arg: 03000000 00000000*511
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 00000000*32
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, <2 x i16> %a, ptr addrspace(1) %x, <2 x i16> %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 2
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = load i16, ptr addrspace(1) %in, align 2
  %v5 = insertelement <2 x i16> %b, i16 %v4, i32 0
  %v6 = insertelement <2 x i16> %v5, i16 %v2, i32 1
  %v7 = zext <2 x i16> %a to <2 x i32>
  %v8 = zext <2 x i16> %v6 to <2 x i32>
  %v9 = sub <2 x i32> %v7, %v8
  %v10 = call <2 x i32> @llvm.abs.v2i32(<2 x i32> %v9, i1 false)
  store <2 x i32> %v10, ptr addrspace(1) %v3, align 8
  ret void
}

declare <2 x i32> @llvm.abs.v2i32(<2 x i32>, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
