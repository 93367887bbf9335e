; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1102 -O0 < %s
; wavefuzz-format: 1
; id: 885074eeee
; title: [AMDGPU] crash: Illegal instruction detected: Operand has incorrect register class.
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Illegal_instruction_detected:_Operand_has_incorrect_register_class.

define amdgpu_kernel void @k(ptr addrspace(1) %in, i32 %a, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i32 %b) {
entry:
  store i32 %b, ptr addrspace(1) %out3, align 4
  %v1 = load i32, ptr addrspace(1) %in, align 4
  %v2 = sub i32 %v1, %a
  %v3 = call i32 @llvm.abs.i32(i32 %v2, i1 false)
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.abs.i32(i32, i1)
