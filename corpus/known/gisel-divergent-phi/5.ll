; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 1b383d0510
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/112862
; signature: backend:amdgcn code:s_brev_b32 code:s_ff1_i32_b64 code:s_min_i32 code:s_mov_b64 code:v_readlane_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:loop op:phi op:trunc op:wave.reduce.min pass:required right:SelectionDAG stem:brev stem:ff1 stem:min stem:mov stem:readlane type:0 type:1 type:32 type:8 use:phi>trunc use:trunc>br
; launch-lanes: 3
; launch-seed: 6248262651207937249
; launch-arg: 01a10000 00000000*15
; launch-arg: 00000000*64
; launch-arg: 01000000

define amdgpu_kernel void @k(ptr addrspace(1) %x, ptr addrspace(1) %out2, i32 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i8, ptr addrspace(1) %x, i32 %v0
  %v3 = load i8, ptr addrspace(1) %v2, align 1
  %v4 = trunc i8 %v3 to i1
  br label %bb1
bb1:
  %v6 = phi i32 [ %c, %entry ], [ %v0, %bb2 ]
  %v7 = call i32 @llvm.amdgcn.wave.reduce.min.i32(i32 %v0, i32 1)
  br i1 %v4, label %bb3, label %bb2
bb2:
  %v9 = trunc i32 %v6 to i1
  br i1 %v9, label %bb1, label %bb3
bb3:
  store i32 %v7, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.min.i32(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
