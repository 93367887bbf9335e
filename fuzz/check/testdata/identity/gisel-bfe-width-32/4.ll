; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-bfe-width-32
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9114636404885401863
; launch-arg: 00000000*64
; launch-arg: ff000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = srem i32 -2147483648, %a
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

