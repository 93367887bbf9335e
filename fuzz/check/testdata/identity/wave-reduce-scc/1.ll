; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: wave-reduce-scc
; title: [AMDGPU] wrong code for a wave reduction
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18350040192984066643
; launch-arg: 00000000
; launch-arg: 9d000000
; launch-arg: a5000000 00000000*3

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp eq i32 %arg0, %arg1
  %v2 = call i32 @llvm.amdgcn.wave.reduce.max.i32(i32 %v0, i32 1)
  br i1 %v1, label %bb1, label %bb2
bb1:
  ret void
bb2:
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.max.i32(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
