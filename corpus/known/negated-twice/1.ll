; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 < %s
; wavefuzz-format: 2
; id: negated-twice
; title: [AMDGPU] wrong code for a float division or root on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_brev_b32 code:v_add_f32 code:v_fma_f32 code:v_rcp_f32 code:v_sub_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:afn op:contract op:fadd op:fdiv op:fmul op:fsub op:nsz op:reassoc pass:required right:GlobalISel stem:add stem:brev stem:fma stem:rcp stem:sub type:float use:fadd>fadd use:fadd>fsub use:fdiv>fadd use:fdiv>fmul use:fmul>fadd use:fsub>fdiv use:zero>fmul
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2213121672937710391
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 0000803f

define float @test2(float %arg, float %arg1, float inreg %a) {
entry:
  %v0 = fmul contract float %arg1, 100.0
  %v1 = fmul contract float %arg, 0.0
  %v2 = fadd reassoc nsz contract float %v0, %arg1
  %v3 = fadd nsz contract float %v2, %v1
  %v4 = fsub reassoc nsz contract float %a, %v3
  %v5 = fdiv afn float 1.0, %v4
  %v6 = fmul float %v5, -1.0
  %v7 = fadd float %v5, %v6
  %v8 = fadd float %v6, %v7
  ret float %v8
}

