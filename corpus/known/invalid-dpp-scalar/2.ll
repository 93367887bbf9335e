; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: invalid-dpp-scalar
; title: [AMDGPU] invalid: llvm-mc rejects v_cmp_eq_u32_e64_dpp: src1 immediate operand invalid for instruction
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_llvm-mc_rejects_v_cmp_dpp:_src1_immediate_operand_invalid_for_instruction

define amdgpu_kernel void @k(i32 %arg0, i32 %b, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %a, i32 %arg0, i32 260, i32 15, i32 15, i1 true)
  %v1 = icmp ne i32 %v0, 0
  br i1 %v1, label %bb1, label %bb2
bb1:
  ret void
bb2:
  store i32 %b, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
