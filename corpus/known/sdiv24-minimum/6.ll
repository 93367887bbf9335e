; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 5567fc19f5
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/203436
; launch-lanes: 1
; launch-seed: 16820934667350746104
; launch-arg: 00000000*256
; launch-arg: 00000000 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %a) {
entry:
  %v0 = ashr i64 %a, 40
  %v1 = sdiv i64 %v0, -1
  store i64 %v1, ptr addrspace(1) %out, align 8
  ret void
}

