; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; launch-lanes: 1
; launch-seed: 1711747260453415868
; launch-arg: 00000000*16
; launch-arg: f0

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = ashr i8 %a, 4
  %v1 = sdiv i8 -8, %v0
  store i8 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

