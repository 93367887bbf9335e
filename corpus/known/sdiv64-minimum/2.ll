; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 73b27011dc
; title: [AMDGPU] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 3397576171464712019
; launch-arg: 00000080
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = sext i32 %arg0 to i64
  %v1 = sdiv i64 %v0, -1
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

