; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 4df219205f
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 11908146961651259609
; launch-arg: 00000000*64
; launch-arg: 0e000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = urem i32 128, %b
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

