; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for 16-bit halves packed in a scalar register
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15156937766653450986
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 54000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i16> %a, <2 x i16> %b) {
entry:
  %v0 = add <2 x i16> %a, %b
  %v1 = zext <2 x i16> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

