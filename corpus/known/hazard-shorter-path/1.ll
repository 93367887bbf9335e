; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: hazard-shorter-path
; title: [AMDGPU] breach: the VALU reads an SGPR too soon after it wrote it
; verdict: fault
; found-with: 22.1.8
; signature: message:amdgcn_fault_breach:_the_VALU_reads_an_SGPR_too_soon_after_it_wrote_it
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7728362423687858235
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %x, ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = trunc i32 %v0 to i1
  br i1 %v4, label %bb1, label %bb2
bb1:
  br label %bb5
bb2:
  %v7 = trunc i32 %arg0 to i1
  %v8 = trunc i32 %v3 to i1
  br i1 %v7, label %bb3, label %bb4
bb3:
  br label %bb4
bb4:
  %v11 = phi i1 [ %v8, %bb2 ], [ false, %bb3 ]
  %v12 = zext i1 %v11 to i32
  br label %bb5
bb5:
  %v14 = phi i32 [ %b, %bb1 ], [ %v12, %bb4 ]
  store i32 %v14, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
