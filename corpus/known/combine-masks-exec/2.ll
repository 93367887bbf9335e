; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O1 < %s
; wavefuzz-format: 1
; id: 4dba6ad8cf
; title: [AMDGPU] si-fold-operands miscompiles a phi
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203180
; signature: backend:amdgcn code:s_and_b32 edit:s_and_b32 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:br op:phi op:trunc op:zext pass:si-fold-operands right:-O0 right:-O2 stem:and type:0 type:1 type:16 type:32 use:and>zext use:trunc>and use:trunc>br use:trunc>phi
; launch-lanes: 1
; launch-seed: 6323152967542315431
; launch-arg: 00000000
; launch-arg: 00000000*32
; launch-arg: 0000
; launch-arg: 00000000*64
; launch-arg: 00000000*32

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %y, i16 %a, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %out3, i32 %v0
  %v2 = getelementptr i16, ptr addrspace(1) %y, i32 %v0
  %v3 = load i16, ptr addrspace(1) %v2, align 1
  %v4 = trunc i16 %v3 to i1
  %v5 = trunc i32 %arg0 to i16
  %v6 = trunc i32 %arg0 to i16
  %v7 = and i16 %v6, %v5
  br i1 %v4, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v10 = phi i16 [ %v5, %entry ], [ %a, %bb1 ]
  %v11 = zext i16 %v7 to i32
  store i32 %v11, ptr addrspace(1) %out2, align 4
  store i16 %v10, ptr addrspace(1) %v1, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
