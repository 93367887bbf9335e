; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: lds-barrier-wait
; title: [AMDGPU] an LDS access meets a barrier before its wait
; verdict: fault
; found-with: 22.1.8
; launch-group-size: 33
; launch-groups: 1
; launch-seed: 10287061484801647455
; launch-arg: 01000000
; launch-arg: 00000000
; launch-arg: 00000000

@lds2 = internal addrspace(3) global [24 x i32] poison, align 16

define amdgpu_kernel void @k(i32 %c, i32 %d, <4 x i8> %a) {
entry:
  br label %bb1
bb1:
  %v1 = phi i32 [ %d, %entry ], [ %v4, %bb1 ]
  call void @llvm.amdgcn.s.barrier()
  store <4 x i8> %a, ptr addrspace(3) @lds2, align 4
  %v4 = add i32 %v1, %c
  %v5 = trunc i32 %v4 to i1
  br i1 %v5, label %bb1, label %bb2
bb2:
  ret void
}

declare void @llvm.amdgcn.s.barrier()
