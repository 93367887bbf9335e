; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-copysign
; title: [AMDGPU][GlobalISel] wrong code for round on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14464938578737646224
; launch-arg: 00000000*16
; launch-arg: 00bb0000 00000000*3

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = load half, ptr addrspace(1) %x, align 2
  %v1 = call half @llvm.fabs.f16(half %v0)
  %v2 = call half @llvm.round.f16(half %v1)
  store half %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.fabs.f16(half)
declare half @llvm.round.f16(half)
