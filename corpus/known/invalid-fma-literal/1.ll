; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -verify-machineinstrs < %s
; wavefuzz-format: 2
; id: invalid-fma-literal
; title: [AMDGPU] invalid: VOP3 instruction uses literal
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_VOP3_instruction_uses_literal

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load double, ptr addrspace(1) %v1, align 8
  %v3 = call double @llvm.fmuladd.f64(double %v2, double 0x0010000000000000, double -4.5)
  store double %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare double @llvm.fmuladd.f64(double, double, double)
