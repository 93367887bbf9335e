; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15874603010686492285
; launch-arg: 00000000*32
; launch-arg: 00800000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call half @llvm.ldexp.f16.i32(half 1.0, i32 %a)
  %v1 = call half @llvm.floor.f16(half %v0)
  %v2 = fsub half %v0, %v1
  %v3 = call half @llvm.minnum.f16(half %v2, half 0xH3BFF)
  store half %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.floor.f16(half)
declare half @llvm.ldexp.f16.i32(half, i32)
declare half @llvm.minnum.f16(half, half)
