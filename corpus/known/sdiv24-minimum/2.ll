; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; launch-lanes: 1
; launch-seed: 11955853411753612802
; launch-arg: 00000000*4
; launch-arg: 80

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = sext i8 %a to i64
  %v1 = sdiv i64 %v0, -1
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

