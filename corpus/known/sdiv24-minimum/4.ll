; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; launch-lanes: 1
; launch-seed: 3755930324541450997
; launch-arg: 00000000*64
; launch-arg: 00ffffff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = ashr i32 %b, 9
  %v1 = sdiv i32 -4194304, %v0
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

