; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1251 -O0 -mattr=+real-true16 -verify-machineinstrs < %s
; wavefuzz-format: 2
; id: crash-true16-reload
; title: [AMDGPU] invalid: Operand has incorrect register class.
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Operand_has_incorrect_register_class.

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 1
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  br label %bb1
bb1:
  br i1 false, label %bb1, label %bb2
bb2:
  %v6 = sext i16 %v2 to i32
  store i32 %v6, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
