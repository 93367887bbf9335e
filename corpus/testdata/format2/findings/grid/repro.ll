; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: grid
; title: a launch of several work-groups
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 16x4x2
; launch-groups: 1x3
; launch-seed: 7
; launch-arg: 00000000*2
; launch-arg: 05000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a) {
  store i32 %a, ptr addrspace(1) %out
  ret void
}
