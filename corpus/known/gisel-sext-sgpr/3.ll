; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 91046ab334
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 8403667071046516913
; launch-arg: ef000000 00000000*3
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
entry:
  %v0 = load i48, ptr addrspace(1) %in, align 2
  %v1 = ashr i48 %v0, 1
  %v2 = trunc i48 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out, align 4
  ret void
}

