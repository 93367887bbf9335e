; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for minnum on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1087806278573169382
; launch-arg: 00000000*32
; launch-arg: 00fd
; launch-arg: 00fc
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %b, half %c) {
entry:
  %v0 = call half @llvm.minnum.f16(half %b, half %c)
  %v1 = call half @llvm.minnum.f16(half %a, half %v0)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.minnum.f16(half, half)
