; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1102 -O2 < %s
; wavefuzz-format: 2
; id: invalid-dpp-scalar
; title: [AMDGPU] invalid: llvm-mc rejects v_cmp_ge_i32_e64_dpp: invalid operand for instruction
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_llvm-mc_rejects_v_cmp_dpp:_invalid_operand_for_instruction

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %c, i32 %b, i32 137, i32 15, i32 15, i1 true)
  %v1 = icmp sge i32 %v0, %a
  %v2 = zext i1 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
