; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: gisel-select-maximum
; title: [AMDGPU][GlobalISel] wrong code for a float compare on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16045951862727086999
; launch-arg: 00000000*4
; launch-arg: 017c

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a) {
entry:
  %v0 = fcmp ogt half %a, 0xHFC00
  %v1 = select i1 %v0, half 0xHFC00, half %a
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

