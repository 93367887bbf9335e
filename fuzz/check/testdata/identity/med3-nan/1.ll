; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: med3-nan
; title: [AMDGPU] wrong code for minnum on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5290163185608053241
; launch-arg: 00000000*32
; launch-arg: 007e
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %b) {
entry:
  %v0 = call half @llvm.maxnum.f16(half %a, half 0xH03FF)
  %v1 = call half @llvm.minnum.f16(half %a, half 0xH03FF)
  %v2 = call half @llvm.maxnum.f16(half %b, half %v1)
  %v3 = call half @llvm.minnum.f16(half %v0, half %v2)
  store half %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
