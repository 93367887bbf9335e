; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for minimumnum on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1646272857585663032
; launch-arg: 00000000*32
; launch-arg: 007d
; launch-arg: 0000
; launch-arg: 003c

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %b, half %c) {
entry:
  %v0 = call half @llvm.minimumnum.f16(half %b, half %c)
  %v1 = call half @llvm.minimumnum.f16(half %a, half %v0)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.minimumnum.f16(half, half)
