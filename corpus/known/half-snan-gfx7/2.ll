; RUN: llc -mtriple=amdgcn -mcpu=gfx704 < %s
; wavefuzz-format: 2
; id: half-snan-gfx7
; title: [AMDGPU] wrong code for is.fpclass on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_movk_i32 code:s_or_b64 code:v_bfe_u32 code:v_cmp_eq_u32 code:v_cmp_lt_i32 code:v_cndmask_b32 code:v_mul_f32 fails:-O0 fails:-O2 fails:SelectionDAG op:is.fpclass pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:bfe stem:cmp stem:cndmask stem:movk stem:mul stem:or type:bfloat
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7043465475068886308
; launch-arg: 40000000 00000000*31

define i1 @iszero_or_nan_f_daz(bfloat %x) "denormal-fp-math-f32"="ieee,preserve-sign" {
entry:
  %v0 = call i1 @llvm.is.fpclass.bf16(bfloat %x, i32 99)
  ret i1 %v0
}

declare i1 @llvm.is.fpclass.bf16(bfloat, i32)
