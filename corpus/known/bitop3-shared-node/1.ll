; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: f13f3ba893
; title: [AMDGPU] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198556
; signature: backend:amdgcn code:v_bitop3_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx950 op:and op:or op:xor pass:required right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 stem:bitop3 type:32 use:and>or use:and>xor use:or>xor use:xor>xor
; launch-lanes: 1
; launch-seed: 15585505358623911806
; launch-arg: 00000000*4
; launch-arg: 80000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = and i32 %c, %a
  %v1 = xor i32 %b, %v0
  %v2 = or i32 %v0, %b
  %v3 = xor i32 %v1, %v2
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

