define amdgpu_kernel void @f(ptr addrspace(1) %index, ptr addrspace(1) %table, ptr addrspace(1) %result) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %pi = getelementptr i32, ptr addrspace(1) %index, i32 %id
  %i = load i32, ptr addrspace(1) %pi
  %pt = getelementptr i64, ptr addrspace(1) %table, i32 %i
  %x = load i64, ptr addrspace(1) %pt
  %pr = getelementptr i64, ptr addrspace(1) %result, i32 %id
  store i64 %x, ptr addrspace(1) %pr
  ret void
}
