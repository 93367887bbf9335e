; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-bf16-vector-argument
; title: [AMDGPU][GlobalISel] wrong code for loads and stores
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_lshrrev_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 pass:required right:SelectionDAG stem:lshrrev
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3187282250412277564
; launch-arg: 00008000 00000000*95

define <3 x bfloat> @k(<3 x bfloat> %x) {
entry:
  ret <3 x bfloat> %x
}

