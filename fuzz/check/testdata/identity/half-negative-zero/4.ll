; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for a shuffle
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5939835146660195527
; launch-arg: 00000000*64
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x half>, ptr addrspace(1) %v1, align 4
  %v3 = shufflevector <2 x half> %v2, <2 x half> <half -0.0, half -1.0>, <2 x i32> <i32 2, i32 1>
  %v4 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store <2 x half> %v3, ptr addrspace(1) %v4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
