; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for copysign on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14569336952072378359
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a, <2 x half> %b) {
entry:
  %v0 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %a)
  %v1 = fneg <2 x half> %v0
  %v2 = shufflevector <2 x half> %a, <2 x half> %v1, <2 x i32> <i32 1, i32 3>
  %v3 = call <2 x half> @llvm.copysign.v2f16(<2 x half> %b, <2 x half> %v2)
  store <2 x half> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x half> @llvm.copysign.v2f16(<2 x half>, <2 x half>)
declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
