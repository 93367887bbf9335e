; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1101 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for a cast on vectors
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17568539792968471171
; launch-arg: 6d000000
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out) {
entry:
  %v0 = bitcast i32 %arg0 to <2 x i16>
  %v1 = zext <2 x i16> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out, align 8
  ret void
}

