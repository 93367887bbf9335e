; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 9faa961e69
; title: [AMDGPU][GlobalISel] wrong code for a vector element
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 6725087259350575972
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: fe00
; launch-arg: 00000000

define amdgpu_kernel void @k(<2 x i16> %a, ptr addrspace(1) %out, i16 %b, i32 %c) {
entry:
  %v0 = insertelement <2 x i16> %a, i16 %b, i32 %c
  %v1 = zext <2 x i16> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out, align 8
  ret void
}

