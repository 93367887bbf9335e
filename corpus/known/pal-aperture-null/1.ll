; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx803 -O2 < %s
; wavefuzz-format: 2
; id: pal-aperture-null
; title: [AMDGPU] wrong code for loads and stores
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:s_mov_b64 code:s_setpc_b64 code:v_cmp_eq_u32 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG op:is.private pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:cmp stem:cndmask stem:mov stem:setpc type:64 wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1081762108920803946
; launch-arg: 00000000*1024

define i1 @k(ptr %p) {
entry:
  %v0 = call i1 @llvm.amdgcn.is.private(ptr %p)
  ret i1 %v0
}

declare i1 @llvm.amdgcn.is.private(ptr)
