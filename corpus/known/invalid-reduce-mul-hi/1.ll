; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -O2 < %s
; wavefuzz-format: 2
; id: invalid-reduce-mul-hi
; title: [AMDGPU] invalid: llvm-mc rejects s_mul_hi_u32: instruction not supported on this GPU
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_llvm-mc_rejects_s_mul_hi_u32:_instruction_not_supported_on_this_GPU

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %a) {
entry:
  %v0 = call i64 @llvm.amdgcn.wave.reduce.add.i64(i64 %a, i32 0)
  store i64 %v0, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.amdgcn.wave.reduce.add.i64(i64, i32)
