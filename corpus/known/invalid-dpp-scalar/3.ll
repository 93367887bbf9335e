; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: invalid-dpp-scalar
; title: [AMDGPU] invalid: llvm-mc rejects v_add_co_u32_e64_dpp: invalid operand for instruction
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_llvm-mc_rejects_v_add_dpp:_invalid_operand_for_instruction

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call i64 @llvm.amdgcn.update.dpp.i64(i64 0, i64 %arg0, i32 320, i32 15, i32 15, i1 false)
  %v1 = add i64 %arg0, %v0
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.update.dpp.i64(i64, i64, i32, i32, i32, i1)
