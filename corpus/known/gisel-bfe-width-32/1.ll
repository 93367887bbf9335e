; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 4df219205f
; title: [AMDGPU][GlobalISel] wrong code for division
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 7997819227218618566
; launch-arg: 00000000*4
; launch-arg: f8ffffff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = srem i32 -256, %a
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

