; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12357218595944004268
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = zext i32 %a to i48
  %v1 = trunc i48 %v0 to i16
  %v2 = sext i16 %v1 to i48
  %v3 = trunc i48 %v2 to i32
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

