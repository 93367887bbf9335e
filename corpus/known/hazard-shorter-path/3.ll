; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O0 -mattr=+enable-flat-scratch < %s
; wavefuzz-format: 2
; id: hazard-shorter-path
; title: [AMDGPU] breach: a memory access reads an SGPR too soon after the VALU wrote it
; verdict: fault
; found-with: 22.1.8
; signature: message:amdgcn_fault_breach:_a_memory_access_reads_an_SGPR_too_soon_after_the_VALU_wrote_it
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13030078006600148690
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %a, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = trunc i32 %a to i1
  br i1 false, label %bb1, label %bb1
bb1:
  br i1 %v2, label %bb3, label %bb4
bb2:
  ret void
bb3:
  store i32 0, ptr addrspace(1) %v1, align 4
  br label %bb2
bb4:
  br i1 false, label %bb5, label %bb2
bb5:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
