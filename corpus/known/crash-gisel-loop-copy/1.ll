; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: ec3868836b
; title: [AMDGPU][GlobalISel] crash: illegal VGPR to SGPR copy
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_illegal_VGPR_to_SGPR_copy

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = trunc i32 %arg0 to i1
  br i1 %v2, label %bb1, label %bb2
bb1:
  store i32 %a, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  br i1 %v1, label %bb1, label %bb3
bb3:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
