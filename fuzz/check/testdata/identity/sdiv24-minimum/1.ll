; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: sdiv24-minimum
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3036420379256744827
; launch-arg: 00000000*4
; launch-arg: ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %b) {
entry:
  %v0 = sext i8 %b to i32
  %v1 = sdiv i32 -128, %v0
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

