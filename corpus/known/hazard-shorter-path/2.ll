; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: hazard-shorter-path
; title: [AMDGPU] breach: the data of a wide store is overwritten too soon
; verdict: fault
; found-with: 22.1.8
; signature: message:amdgcn_fault_breach:_the_data_of_a_wide_store_is_overwritten_too_soon
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 219831184570393371
; launch-arg: 00000000*1536
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000*128
; launch-arg: 00000000*128
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %a, i64 %b, i64 %b2, i64 %c2, i64 %c3, ptr addrspace(1) %x, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i32 %c, i64 %a2, i64 %d, i64 %d2, i64 %a3, i32 %b3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne i32 %c, %b3
  %v2 = getelementptr i64, ptr addrspace(1) %out3, i32 %v0
  %v3 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v4 = load i64, ptr addrspace(1) %v3, align 8
  br label %bb1
bb1:
  %v6 = phi i64 [ %v4, %entry ], [ %v21, %bb4 ]
  %v7 = trunc i64 %v6 to i1
  %v8 = select i1 %v7, i64 %d, i64 %c2
  %v9 = zext i1 %v7 to i64
  %v10 = icmp ne i64 %a, %d2
  br i1 %v10, label %bb2, label %bb3
bb2:
  store i64 %b2, ptr addrspace(1) %v2, align 8
  br label %bb4
bb3:
  %v14 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store i64 %a3, ptr addrspace(1) %v14, align 8
  store i64 %c3, ptr addrspace(1) %out, align 8
  br label %bb4
bb4:
  %v18 = phi i64 [ %b, %bb2 ], [ %v9, %bb3 ]
  store i64 %v18, ptr addrspace(1) %out2, align 8
  %v20 = add i64 %v8, %a2
  %v21 = add i64 %v6, %v20
  br i1 %v1, label %bb1, label %bb5
bb5:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
