; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: ptrmask-alias
; title: [AMDGPU] machine-scheduler miscompiles the LDS
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:ds_read_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:ptrmask pass:machine-scheduler right:-O0 right:GlobalISel space:3 type:32
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15426893670906730548
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: f0ffffff

@lds2 = internal addrspace(3) global [128 x i32] poison, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(3) @lds2, i32 %v0
  store i32 %a, ptr addrspace(3) %v1, align 2
  %v3 = getelementptr i8, ptr addrspace(3) %v1, i32 4
  %v4 = call ptr addrspace(3) @llvm.ptrmask.p3.i32(ptr addrspace(3) %v3, i32 %b)
  %v5 = load i32, ptr addrspace(3) %v4, align 2
  store i32 %v5, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare ptr addrspace(3) @llvm.ptrmask.p3.i32(ptr addrspace(3), i32)
