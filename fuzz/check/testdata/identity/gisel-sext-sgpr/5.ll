; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx10-3-generic -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2030975668421299067
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = trunc i64 %a to i48
  %v1 = add i48 %v0, 1
  %v2 = trunc i64 %b to i48
  %v3 = ashr i48 %v2, 1
  %v4 = mul i48 %v1, %v3
  %v5 = zext i48 %v4 to i64
  store i64 %v5, ptr addrspace(1) %out2, align 8
  ret void
}

