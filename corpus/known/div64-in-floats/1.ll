; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: 73b27011dc
; title: [AMDGPU] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 16.0.6
; launch-lanes: 1
; launch-seed: 5367312226465585188
; launch-arg: 00000000*4
; launch-arg: 0000001d

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = sext i32 %a to i64
  %v1 = sdiv i64 %v0, 43
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

