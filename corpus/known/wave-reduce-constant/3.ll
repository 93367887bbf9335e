; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: wave-reduce-constant
; title: [AMDGPU] wrong code for a loop
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b64 code:s_cbranch_vccnz code:s_mov_b64 edit:s_and_b32 edit:s_bcnt1_i32_b32 edit:s_cbranch_execnz edit:s_cbranch_vccnz edit:s_cmp_eq_u32 edit:s_cselect_b32 edit:s_mul_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:loop op:trunc op:wave.reduce.add pass:early-cse stem:and stem:cbranch stem:mov type:0 type:1 type:32 use:trunc>br use:wave.reduce.add>trunc wrong:fault
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 18302171771097029416

define amdgpu_kernel void @k() {
entry:
  %v0 = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 1, i32 1)
  br label %bb1
bb1:
  %v2 = trunc i32 %v0 to i1
  br i1 %v2, label %bb1, label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.add.i32(i32, i32)
