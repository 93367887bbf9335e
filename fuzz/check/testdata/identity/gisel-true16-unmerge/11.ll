; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a cast on vectors
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7021420796667236663
; launch-arg: 01000000
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = bitcast i32 %arg0 to <2 x i16>
  %v1 = zext <2 x i16> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

