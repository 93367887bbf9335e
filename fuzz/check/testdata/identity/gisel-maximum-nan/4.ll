; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-maximum-nan
; title: [AMDGPU][GlobalISel] wrong code for minimum on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4892929874886095921
; launch-arg: 007e0000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call <2 x half> @llvm.minimum.v2f16(<2 x half> <half 1.0, half -5.55859375>, <2 x half> %arg0)
  store <2 x half> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.minimum.v2f16(<2 x half>, <2 x half>)
