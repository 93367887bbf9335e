; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sink-class
; title: [AMDGPU] machine-sink miscompiles a ballot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_and_b64 code:v_cmp_class_f16 code:v_cmp_ne_u32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:ballot op:br op:is.fpclass op:trunc pass:machine-sink right:-O0 right:SelectionDAG stem:and stem:cmp type:1 type:32 type:64 type:half use:and>ballot use:is.fpclass>and use:trunc>and use:trunc>br
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 4043094002179006814
; launch-arg: 00000000*4
; launch-arg: fb000000
; launch-arg: 00ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, half %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %a to i1
  %v2 = trunc i32 %v0 to i1
  %v3 = call i1 @llvm.is.fpclass.f16(half %b, i32 35)
  %v4 = and i1 %v3, %v1
  %v5 = call i64 @llvm.amdgcn.ballot.i64(i1 %v4)
  br i1 %v2, label %bb1, label %bb2
bb1:
  ret void
bb2:
  store i64 %v5, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare i1 @llvm.is.fpclass.f16(half, i32)
