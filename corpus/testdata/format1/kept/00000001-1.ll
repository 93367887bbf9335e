; wavefuzz-format: 1

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %arg2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %in, i32 %v0
  %v2 = getelementptr [4 x i32], ptr addrspace(1) %out, i32 %v0
  %v3 = getelementptr i8, ptr addrspace(1) %v1, i32 0
  %v4 = load i32, ptr addrspace(1) %v3, align 4
  %v5 = getelementptr i8, ptr addrspace(1) %v1, i32 4
  %v6 = load i32, ptr addrspace(1) %v5, align 4
  %v7 = icmp ule i32 %v4, %v6
  %v8 = icmp eq i32 %v4, %arg2
  %v9 = getelementptr i8, ptr addrspace(1) %v1, i32 8
  %v10 = load i32, ptr addrspace(1) %v9, align 4
  %v11 = icmp slt i32 %v6, %v10
  %v12 = or i1 %v8, %v11
  %v13 = select i1 %v7, i1 %v12, i1 false
  %v14 = call i64 @llvm.amdgcn.ballot.i64(i1 %v13)
  %v15 = trunc i64 %v14 to i32
  %v16 = icmp uge i32 %v6, %v4
  %v17 = call i64 @llvm.amdgcn.ballot.i64(i1 %v16)
  %v18 = trunc i64 %v17 to i32
  %v19 = icmp sge i32 %v10, %v6
  %v20 = icmp sle i32 %v10, %v4
  %v21 = select i1 %v19, i1 %v20, i1 true
  %v22 = call i64 @llvm.amdgcn.ballot.i64(i1 %v21)
  %v23 = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %v24 = icmp ne i64 %v22, %v23
  %v25 = zext i1 %v24 to i32
  %v26 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v4, i32 %v25)
  %v27 = extractvalue { i32, i1 } %v26, 0
  %v28 = extractvalue { i32, i1 } %v26, 1
  %v29 = call i64 @llvm.amdgcn.ballot.i64(i1 %v28)
  %v30 = trunc i32 %v6 to i1
  %v31 = call i64 @llvm.amdgcn.ballot.i64(i1 %v30)
  %v32 = xor i64 %v29, %v31
  %v33 = trunc i64 %v32 to i32
  %v34 = xor i32 %v18, %v33
  %v35 = getelementptr i8, ptr addrspace(1) %v2, i32 0
  store i32 %v15, ptr addrspace(1) %v35, align 4
  %v37 = getelementptr i8, ptr addrspace(1) %v2, i32 4
  store i32 %v27, ptr addrspace(1) %v37, align 4
  %v39 = getelementptr i8, ptr addrspace(1) %v2, i32 8
  store i32 %v34, ptr addrspace(1) %v39, align 4
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
