; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: i1-phi-in-loop
; title: [AMDGPU] wrong code for a loop
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_and_b64 code:s_andn2_b64 code:s_mov_b64 code:s_or_b64 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:br op:loop op:phi op:trunc op:zext pass:required stem:and stem:andn2 stem:cndmask stem:mov stem:or type:0 type:1 type:16 type:32 use:phi>zext use:trunc>br
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 15148529477754861261
; launch-arg: 00000000*32
; launch-arg: 5d000000 00000000*31
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %z, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %a to i1
  %v2 = getelementptr i16, ptr addrspace(1) %z, i32 %v0
  %v3 = load i16, ptr addrspace(1) %v2, align 2
  %v4 = getelementptr i16, ptr addrspace(1) %out2, i32 %v0
  %v5 = trunc i16 %v3 to i1
  br i1 %v5, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v8 = phi i1 [ false, %entry ], [ true, %bb1 ]
  %v9 = zext i1 %v8 to i16
  store i16 %v9, ptr addrspace(1) %v4, align 1
  br i1 %v1, label %bb1, label %bb3
bb3:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
