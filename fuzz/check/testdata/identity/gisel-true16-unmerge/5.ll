; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a float division or root on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10801874121324181395
; launch-arg: 00fc0000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(<2 x half> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %arg0)
  %v1 = fdiv <2 x half> <half 0.0, half 0.0>, %v0
  store <2 x half> %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
