; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: f13f3ba893
; title: [AMDGPU] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198556
; signature: backend:amdgcn code:v_bitop3_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx950 op:and op:xor pass:required right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 stem:bitop3 type:32 use:and>xor use:xor>and use:xor>xor
; launch-lanes: 1
; launch-seed: 7476605192709787138
; launch-arg: 00000000
; launch-arg: 6e000000
; launch-arg: 6e000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %c, i32 %d, i32 %a2, ptr addrspace(1) %out) {
entry:
  %v0 = xor i32 %c, %d
  %v1 = and i32 %d, %v0
  %v2 = xor i32 %v0, %v1
  %v3 = and i32 %a2, %v2
  store i32 %v3, ptr addrspace(1) %out, align 4
  ret void
}

