; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3181285312180778566
; launch-arg: 00000000*4
; launch-arg: 00fc

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %b) {
entry:
  %v0 = fcmp ord half %b, 0.0
  %v1 = call half @llvm.floor.f16(half %b)
  %v2 = fsub half %b, %v1
  %v3 = call half @llvm.minimumnum.f16(half %v2, half 0xH3BFF)
  %v4 = select i1 %v0, half %v3, half %b
  store half %v4, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.floor.f16(half)
declare half @llvm.minimumnum.f16(half, half)
