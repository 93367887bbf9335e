; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: sdiv64-minimum
; title: [AMDGPU] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11261960058344505147
; launch-arg: 00000000*128
; launch-arg: 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = sext i32 %a to i64
  %v1 = sdiv i64 %v0, -1
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

