; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: 4311a2bd1e
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: segmentation fault
; verdict: crash
; found-with: 22.1.8

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i32> %a, <2 x i32> %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v3 = and <2 x i32> %b, <i32 2147483647, i32 2147483647>
  %v4 = select i1 %v1, <2 x i32> %a, <2 x i32> %v3
  store <2 x i32> %v4, ptr addrspace(1) %v2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
