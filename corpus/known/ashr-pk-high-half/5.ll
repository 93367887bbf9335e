; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: ashr-pk-high-half
; title: [AMDGPU] wrong code for clamps selected as v_ashr_pk
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_ashr_i32 edit:s_max_i32 edit:s_min_i32 edit:v_ashr_pk_u8_i32 edit:v_ashrrev_i32 edit:v_lshl_or_b32 edit:v_minmax_i32 fails:-O2 fails:SelectionDAG fails:gfx950 op:add op:ashr op:icmp op:select op:shl op:smin pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 type:32 use:ashr>icmp use:ashr>select use:icmp>select use:select>icmp use:select>select use:select>shl use:select>smin use:shl>add use:smin>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8725392570328120714
; launch-arg: 00000000*64
; launch-arg: 0000f100 00000000*63
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %z, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %z, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = ashr i32 %v2, %a
  %v4 = icmp sge i32 %v3, 255
  %v5 = select i1 %v4, i32 255, i32 %v3
  %v6 = icmp sgt i32 %v5, 0
  %v7 = select i1 %v6, i32 %v5, i32 0
  %v8 = shl i32 %v7, 8
  %v9 = ashr i32 %b, %a
  %v10 = icmp sle i32 %v9, 0
  %v11 = select i1 %v10, i32 0, i32 %v9
  %v12 = call i32 @llvm.smin.i32(i32 %v11, i32 255)
  %v13 = add i32 %v8, %v12
  %v14 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v13, ptr addrspace(1) %v14, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.smin.i32(i32, i32)
