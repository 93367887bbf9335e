; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: a9700ec073
; title: [AMDGPU][GlobalISel] crash: Illegal instruction detected: Operand has incorrect register class.
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Illegal_instruction_detected:_Operand_has_incorrect_register_class.

define amdgpu_kernel void @k(<2 x i16> %a, i32 %b, ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x i32>, ptr addrspace(1) %v1, align 8
  %v3 = trunc <2 x i16> %a to <2 x i1>
  %v4 = zext <2 x i1> %v3 to <2 x i16>
  %v5 = extractelement <2 x i16> %v4, i32 1
  %v6 = sext i16 %v5 to i32
  %v7 = insertelement <2 x i32> %v2, i32 %v6, i32 %b
  store <2 x i32> %v7, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
