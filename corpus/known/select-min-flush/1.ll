; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: select-min-flush
; title: [AMDGPU] wrong code for a float compare on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f16 code:v_min_f16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:select pass:required right:GlobalISel stem:max stem:min type:half use:fcmp>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6215235617640701858
; launch-arg: 0100
; launch-arg: 00000000*4

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2) "denormal-fp-math"="preserve-sign,preserve-sign" "denormal-fp-math-f32"="ieee,ieee" {
entry:
  %v0 = fcmp ole half %arg0, 0xH30D7
  %v1 = select i1 %v0, half %arg0, half 0xH30D7
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

