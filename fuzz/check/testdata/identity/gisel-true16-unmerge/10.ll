; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for fpext on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 280060948452833747
; launch-arg: 00000000*128
; launch-arg: 000000bc

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %a)
  %v1 = fpext <2 x half> %v0 to <2 x float>
  store <2 x float> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
