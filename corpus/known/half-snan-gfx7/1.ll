; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 < %s
; wavefuzz-format: 2
; id: half-snan-gfx7
; title: [AMDGPU] wrong code for loads and stores
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:SelectionDAG pass:required right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 wrong:quieted
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6838829958233605585
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %r) {
entry:
  store half 0xH7DFF, ptr addrspace(1) %r, align 2
  ret void
}

