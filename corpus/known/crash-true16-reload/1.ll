; RUN: llc -mtriple=amdgcn-amd-amdhsa -O0 -mattr=+real-true16 -mcpu=gfx1250 < %s
; wavefuzz-format: 2
; id: crash-true16-reload
; title: [AMDGPU] crash: Illegal instruction detected: Operand has incorrect register class. SCRATCH
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Illegal_instruction_detected:_Operand_has_incorrect_register_class._SCRATCH

define amdgpu_kernel void @k(ptr addrspace(1) %in, i1 %c, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 2
  br i1 %c, label %bb1, label %bb2
bb1:
  store i16 %v2, ptr addrspace(1) %in, align 2
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
