; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+wavefrontsize64 -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-copysign
; title: [AMDGPU][GlobalISel] wrong code for round on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14447689725592695847
; launch-arg: 00000000*32
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %y, i32 %v0
  %v2 = load half, ptr addrspace(1) %v1, align 2
  %v3 = fneg half %v2
  %v4 = call half @llvm.round.f16(half %v3)
  %v5 = getelementptr i16, ptr addrspace(1) %out2, i32 %v0
  store half %v4, ptr addrspace(1) %v5, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare half @llvm.round.f16(half)
