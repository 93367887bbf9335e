; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1103 -O2 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for loads and stores
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 edit:s_and_b32 edit:v_mov_b16 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 pass:load-store-vectorizer right:-O0 right:GlobalISel stem:and wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11253115525996878997
; launch-arg: 00000000*4
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out, half %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %out, i32 10
  store half %a, ptr addrspace(1) %v0, align 2
  %v2 = getelementptr i8, ptr addrspace(1) %out, i32 12
  store half -0.0, ptr addrspace(1) %v2, align 2
  ret void
}

