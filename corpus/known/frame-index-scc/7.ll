; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] si-fold-operands miscompiles a dynamic alloca
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_add_u32 code:s_addc_u32 code:s_and_b32 code:s_getpc_b64 code:s_lshl3_add_u32 code:s_lshl_b32 code:s_lshr_b32 code:s_mov_b64 code:s_movk_i32 code:s_setpc_b64 code:s_swappc_b64 code:v_add_co_u32 code:v_addc_co_u32 code:v_bfe_i32 code:v_lshlrev_b32 code:v_lshrrev_b32 code:v_mul_hi_i32_i24 code:v_mul_i32_i24 code:v_or3_b32 edit:s_mov_b64 edit:v_add_co_u32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:alloca op:and op:bitcast op:call op:sub pass:si-fold-operands right:-O0 right:GlobalISel right:gfx950 space:0 space:5 stem:add stem:addc stem:and stem:bfe stem:getpc stem:lshl stem:lshl3 stem:lshlrev stem:lshr stem:lshrrev stem:mov stem:movk stem:mul stem:or3 stem:setpc stem:swappc type:32 type:64 use:alloca>bitcast use:and>sub wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18016416884428905225
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 0e000000
; launch-arg: 00000000*4
; launch-arg: 01000000

define amdgpu_kernel void @k(i32 %arg0, i32 %b, i32 %c3, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = alloca i64, i32 %c3, align 8, addrspace(5)
  store i32 %arg0, ptr addrspace(5) %v0, align 8
  %v2 = call fastcc i32 @f2(i32 %a, i32 %b)
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

define internal fastcc i32 @f2(i32 %arg0, i32 %arg1) noinline {
entry:
  %v0 = alloca [30 x i32], align 16, addrspace(5)
  %v1 = addrspacecast ptr addrspace(5) %v0 to ptr
  %v2 = getelementptr [10 x i32], ptr %v1, i32 0
  store i32 %arg1, ptr %v2, align 8
  %v4 = getelementptr [10 x i32], ptr %v1, i32 1
  %v5 = and i32 %arg0, 1
  %v6 = sub i32 0, %v5
  %v7 = getelementptr [10 x i32], ptr %v4, i32 %v6
  %v8 = load i32, ptr %v7, align 4
  ret i32 %v8
}

