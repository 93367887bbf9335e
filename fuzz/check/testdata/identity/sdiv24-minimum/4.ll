; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: sdiv24-minimum
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2660411806990669993
; launch-arg: 00000000*64
; launch-arg: 00feffff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = ashr i32 %b, 9
  %v1 = sdiv i32 -8388608, %v0
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

