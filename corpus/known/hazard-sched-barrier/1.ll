; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1012 -mattr=+wavefrontsize64 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1012 -O2 -global-isel -mattr=+wavefrontsize64
; wavefuzz-format: 2
; id: hazard-sched-barrier
; title: [AMDGPU][GlobalISel] breach: the VALU overwrites an SGPR while a scalar load still reads it
; verdict: fault
; found-with: 22.1.8
; signature: message:amdgcn_fault_breach:_the_VALU_overwrites_an_SGPR_while_a_scalar_load_still_reads_it
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2452606455671954854
; launch-arg: 00000000*256
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, i32 %arg1, i32 %arg2, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr [4 x i32], ptr addrspace(1) %in, i32 %v0
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = add i32 %v0, %arg1
  call void @llvm.amdgcn.sched.group.barrier(i32 96, i32 2, i32 0)
  %v6 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %v3)
  %v7 = extractvalue { i32, i1 } %v6, 1
  %v8 = zext i1 %v7 to i32
  %v9 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %arg2, i32 %v4)
  %v10 = extractvalue { i32, i1 } %v9, 0
  %v11 = add i32 %v10, %v8
  store i32 %v11, ptr addrspace(1) %v1, align 4
  ret void
}

declare void @llvm.amdgcn.sched.group.barrier(i32, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
