; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: hang-vectorizer
; title: [AMDGPU] crash in GPU Load and Store Vectorizer: ran out of time
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_GPU_Load_and_Store_Vectorizer_ran_out_of_time

define amdgpu_kernel void @k(ptr addrspace(1) %in) {
entry:
  %v0 = alloca [8 x i32], align 16, addrspace(5)
  %v1 = getelementptr i8, ptr addrspace(1) %in, i32 64
  %v2 = getelementptr i8, ptr addrspace(1) %in, i32 68
  %v3 = load i8, ptr addrspace(1) %v2, align 1
  %v4 = call i8 @llvm.fshr.i8(i8 %v3, i8 -16, i8 5)
  %v5 = sext i8 %v4 to i32
  %v6 = and i32 %v5, 1
  %v7 = or i32 %v6, 2
  %v8 = getelementptr i8, ptr addrspace(1) %v1, i32 %v7
  %v9 = load i8, ptr addrspace(1) %v8, align 1
  store i8 %v9, ptr addrspace(5) %v0, align 1
  ret void
}

declare i8 @llvm.fshr.i8(i8, i8, i8)
