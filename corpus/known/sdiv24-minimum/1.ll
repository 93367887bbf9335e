; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; launch-lanes: 1
; launch-seed: 13077918081881936226
; launch-arg: 00000000*16
; launch-arg: fe

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %b) {
entry:
  %v0 = ashr i8 %b, 4
  %v1 = sdiv i8 -8, %v0
  store i8 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

