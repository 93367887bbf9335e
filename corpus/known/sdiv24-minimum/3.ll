; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; launch-lanes: 1
; launch-seed: 13608977198271984633
; launch-arg: 00000000 00000080
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = ashr i64 %arg0, 48
  %v1 = sdiv i64 %v0, -1
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

