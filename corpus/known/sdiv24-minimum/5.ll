; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; launch-lanes: 1
; launch-seed: 8956180927313023102
; launch-arg: ffff
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i16 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = sext i16 %arg0 to i32
  %v1 = sdiv i32 -32768, %v0
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

