; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: mov-b64-literal
; title: [AMDGPU] peephole-opt miscompiles an inverse ballot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 33
; launch-groups: 1
; launch-seed: 13332363033364140652
; launch-arg: 00000000*4
; launch-arg: 00000000*64
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %out3, i16 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out3, i32 %v0
  %v2 = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 -32768)
  br i1 %v2, label %bb1, label %bb2
bb1:
  store i16 %a, ptr addrspace(1) %out2, align 2
  br label %bb2
bb2:
  %v6 = zext i1 %v2 to i32
  store i32 %v6, ptr addrspace(1) %v1, align 1
  ret void
}

declare i1 @llvm.amdgcn.inverse.ballot.i64(i64)
declare i32 @llvm.amdgcn.workitem.id.x()
