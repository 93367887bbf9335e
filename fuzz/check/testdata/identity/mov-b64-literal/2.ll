; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: mov-b64-literal
; title: [AMDGPU] peephole-opt miscompiles an inverse ballot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 33
; launch-groups: 1
; launch-seed: 13022325614510024952
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %a, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = trunc i32 %a to i1
  %v3 = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 -32768)
  %v4 = sext i1 %v3 to i32
  br i1 %v2, label %bb1, label %bb2
bb1:
  ret void
bb2:
  store i32 %v4, ptr addrspace(1) %v1, align 2
  ret void
}

declare i1 @llvm.amdgcn.inverse.ballot.i64(i64)
declare i32 @llvm.amdgcn.workitem.id.x()
