; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: uniform-id-mask
; title: [AMDGPU] wrong code for a branch
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 128
; launch-groups: 1
; launch-seed: 14173086829137817565
; launch-arg: a5000000 00000000*3
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %a) !reqd_work_group_size !0 {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = shl i32 %v0, 6
  %v3 = and i32 %v1, %v2
  %v4 = icmp eq i32 %v3, %a
  br i1 %v4, label %bb2, label %bb1
bb1:
  store i32 %b, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
!0 = !{i32 128, i32 1, i32 1}
