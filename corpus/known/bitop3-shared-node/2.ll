; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: f13f3ba893
; title: [AMDGPU] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198556
; launch-lanes: 1
; launch-seed: 4636306943492806996
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 02000000

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = xor i32 %arg1, %arg0
  %v1 = or i32 %a, %v0
  %v2 = xor i32 %v1, %arg0
  %v3 = and i32 %v2, %v1
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

