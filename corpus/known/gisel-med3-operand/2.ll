; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-med3-operand
; title: [AMDGPU][GlobalISel] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_med3_i32 fails:-O2 fails:GlobalISel fails:gfx900 fails:gfx950 op:add op:br op:icmp op:phi op:select op:smax op:trunc pass:required right:-O0 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 stem:med3 type:0 type:1 type:8 type:v32 use:add>phi use:icmp>select use:select>smax use:trunc>br
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11363112227986724653
; launch-arg: 00
; launch-arg: fe000000 00000000*127
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000*128
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i8 %c, ptr addrspace(1) %x, ptr addrspace(1) %y, <2 x i32> %d, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i64, ptr addrspace(1) %y, i32 %v0
  %v3 = load <2 x i32>, ptr addrspace(1) %v2, align 8
  %v4 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v5 = load <2 x i32>, ptr addrspace(1) %v4, align 8
  %v6 = icmp slt <2 x i32> %v5, <i32 16777215, i32 16777215>
  %v7 = select <2 x i1> %v6, <2 x i32> %v5, <2 x i32> <i32 16777215, i32 16777215>
  %v8 = call <2 x i32> @llvm.smax.v2i32(<2 x i32> %v7, <2 x i32> <i32 0, i32 0>)
  %v9 = trunc i8 %c to i1
  br i1 %v9, label %bb1, label %bb2
bb1:
  %v11 = add <2 x i32> %v3, <i32 -1140850688, i32 16777215>
  br label %bb2
bb2:
  %v13 = phi <2 x i32> [ %d, %entry ], [ %v11, %bb1 ]
  store <2 x i32> %v8, ptr addrspace(1) %v1, align 8
  store <2 x i32> %v13, ptr addrspace(1) %out3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare <2 x i32> @llvm.smax.v2i32(<2 x i32>, <2 x i32>)
