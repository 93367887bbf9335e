; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; launch-lanes: 1
; launch-seed: 16622705301838236893
; launch-arg: 00f8
; launch-arg: 00000000*32

define amdgpu_kernel void @k(i16 %a, ptr addrspace(1) %out) {
entry:
  %v0 = ashr i16 %a, 12
  %v1 = sdiv i16 -2048, %v0
  store i16 %v1, ptr addrspace(1) %out, align 2
  ret void
}

