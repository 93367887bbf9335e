; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: lds-barrier-wait
; title: [AMDGPU] an LDS access meets a barrier before its wait
; verdict: fault
; found-with: 22.1.8
; signature: message:amdgcn_fault_an_LDS_access_meets_a_barrier_before_its_wait
; launch-group-size: 33
; launch-groups: 1
; launch-seed: 7655136603314145746
; launch-arg: 01000000
; launch-arg: 00000000
; launch-arg: 00000000*2

@lds1 = internal addrspace(3) global [128 x i32] poison, align 16

define amdgpu_kernel void @k(i32 %c, i32 %d, <2 x i32> %a) {
entry:
  br label %bb1
bb1:
  %v1 = phi i32 [ %d, %entry ], [ %v4, %bb1 ]
  call void @llvm.amdgcn.s.barrier()
  store <2 x i32> %a, ptr addrspace(3) @lds1, align 8
  %v4 = add i32 %v1, %c
  %v5 = trunc i32 %v4 to i1
  br i1 %v5, label %bb1, label %bb2
bb2:
  ret void
}

declare void @llvm.amdgcn.s.barrier()
