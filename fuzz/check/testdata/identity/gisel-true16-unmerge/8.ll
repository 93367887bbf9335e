; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a float compare on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5215762896950792526
; launch-arg: 00000000*4
; launch-arg: 000000fe

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %a)
  %v1 = fcmp oeq <2 x half> %v0, %v0
  %v2 = zext <2 x i1> %v1 to <2 x i32>
  store <2 x i32> %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
