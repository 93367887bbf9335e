; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 4df219205f
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 15702402462656506762
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i17
  %v1 = sdiv i17 %v0, 14
  %v2 = zext i17 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

