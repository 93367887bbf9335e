; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-maximum-nan
; title: [AMDGPU][GlobalISel] wrong code for minimum on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2140009914119144630
; launch-arg: 00000000*64
; launch-arg: 0000007e

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = call <2 x half> @llvm.minimum.v2f16(<2 x half> <half 0xH8400, half 65504.0>, <2 x half> %a)
  store <2 x half> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.minimum.v2f16(<2 x half>, <2 x half>)
