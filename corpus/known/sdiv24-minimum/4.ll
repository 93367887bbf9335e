; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; launch-lanes: 1
; launch-seed: 11612673134086909755
; launch-arg: 00000000*64
; launch-arg: 00ffff00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %d) {
entry:
  %v0 = trunc i32 %d to i24
  %v1 = ashr i24 %v0, 8
  %v2 = sdiv i24 -32768, %v1
  %v3 = zext i24 %v2 to i32
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

