; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -amdgpu-sched-strategy=iterative-ilp < %s
; wavefuzz-format: 2
; id: crash-iterative-ilp
; title: [AMDGPU] crash in Greedy Register Allocator: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Greedy_Register_Allocator_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i64 %arg2, i32 %arg3, ptr addrspace(1) %x, i64 %b, i16 %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %x, i32 %v0
  %v2 = load i128, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr [12 x i32], ptr addrspace(1) %in, i32 %v0
  %v4 = getelementptr [20 x i32], ptr addrspace(1) %out, i32 %v0
  %v5 = load i128, ptr addrspace(1) %v3, align 8
  %v6 = trunc i128 %v5 to i65
  %v7 = call { i65, i1 } @llvm.uadd.with.overflow.i65(i65 %v6, i65 1)
  %v8 = extractvalue { i65, i1 } %v7, 0
  %v9 = extractvalue { i65, i1 } %v7, 1
  %v10 = select i1 %v9, i65 0, i65 -7255295384258437179
  %v11 = getelementptr i8, ptr addrspace(1) %v3, i32 16
  %v12 = load i64, ptr addrspace(1) %v11, align 8
  %v13 = add i64 %v12, %b
  %v14 = call i64 @llvm.smax.i64(i64 %v13, i64 %arg2)
  %v15 = add i64 %v12, 1
  %v16 = shl i64 %v14, %v15
  %v17 = getelementptr i8, ptr addrspace(1) %v3, i32 24
  %v18 = load i64, ptr addrspace(1) %v17, align 8
  %v19 = add i64 %v18, %v18
  %v20 = trunc i128 %v2 to i65
  %v21 = or i65 %v20, %v10
  %v22 = trunc i128 %v5 to i65
  %v23 = add i65 %v22, 1
  %v24 = zext i32 %arg3 to i64
  %v25 = shl i64 %v24, 32
  %v26 = call i64 @llvm.sadd.sat.i64(i64 %v25, i64 %v12)
  %v27 = ashr i64 %v26, 1
  %v28 = trunc i64 %v27 to i32
  %v29 = sext i65 %v8 to i128
  store i128 %v29, ptr addrspace(1) %v4, align 8
  %v31 = getelementptr i8, ptr addrspace(1) %v4, i32 16
  store i64 %v16, ptr addrspace(1) %v31, align 8
  %v33 = getelementptr i8, ptr addrspace(1) %v4, i32 24
  store i64 %v19, ptr addrspace(1) %v33, align 8
  %v35 = sext i65 %v21 to i128
  %v36 = getelementptr i8, ptr addrspace(1) %v4, i32 40
  store i128 %v35, ptr addrspace(1) %v36, align 8
  %v38 = zext i65 %v23 to i128
  %v39 = getelementptr i8, ptr addrspace(1) %v4, i32 56
  store i128 %v38, ptr addrspace(1) %v39, align 8
  %v41 = zext i16 %c to i32
  %v42 = getelementptr i8, ptr addrspace(1) %v4, i32 72
  store i32 %v41, ptr addrspace(1) %v42, align 4
  %v44 = getelementptr i8, ptr addrspace(1) %v4, i32 76
  store i32 %v28, ptr addrspace(1) %v44, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.sadd.sat.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare { i65, i1 } @llvm.uadd.with.overflow.i65(i65, i65)
