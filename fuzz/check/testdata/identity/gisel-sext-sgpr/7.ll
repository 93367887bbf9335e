; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1061992911658823576
; launch-arg: 00000000*64
; launch-arg: 01000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i24
  %v1 = srem i24 %v0, 2
  %v2 = zext i24 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

