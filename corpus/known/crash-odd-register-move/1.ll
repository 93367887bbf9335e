; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: 325b2c3dad
; title: [AMDGPU] crash: Illegal instruction detected: Subtarget requires even aligned vector registers
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Illegal_instruction_detected:_Subtarget_requires_even_aligned_vector_registers

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %c, i32 %a2, i32 %c2, i32 %b2, ptr addrspace(1) %z, i32 %a, i64 %c3, i32 %d2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %z, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr [12 x i32], ptr addrspace(1) %out, i32 %v0
  %v4 = xor i32 %d2, -1
  %v5 = xor i32 %v4, %a
  %v6 = xor i32 %a, %d2
  %v7 = or i32 %v5, %v6
  %v8 = and i32 %v7, %v5
  %v9 = xor i32 %v8, %v7
  %v10 = and i32 %v5, %v8
  %v11 = or i32 %v9, %v10
  %v12 = or i32 %c2, %v11
  %v13 = sext i32 %v12 to i64
  %v14 = call i64 @llvm.scmp.i64.i64(i64 %c3, i64 %v13)
  %v15 = trunc i64 %v14 to i32
  %v16 = xor i32 %v15, %b2
  %v17 = or i32 %v16, %c
  %v18 = and i32 %v17, 3
  br label %bb1
bb1:
  %v20 = icmp ult i32 %a2, %v18
  br i1 %v20, label %bb1, label %bb2
bb2:
  %v22 = getelementptr i8, ptr addrspace(1) %v3, i32 4
  store i32 %v9, ptr addrspace(1) %v22, align 4
  %v24 = getelementptr i8, ptr addrspace(1) %v3, i32 8
  store i64 %v13, ptr addrspace(1) %v24, align 8
  %v26 = getelementptr i8, ptr addrspace(1) %v3, i32 16
  store i32 %v2, ptr addrspace(1) %v26, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.scmp.i64.i64(i64, i64)
