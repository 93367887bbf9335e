define amdgpu_kernel void @f(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %px = getelementptr [2 x i32], ptr addrspace(1) %in, i32 %id, i32 0
  %py = getelementptr [2 x i32], ptr addrspace(1) %in, i32 %id, i32 1
  %x = load i32, ptr addrspace(1) %px
  %y = load i32, ptr addrspace(1) %py
  %t = trunc i32 %x to i12
  %c = icmp eq i32 %y, 987654
  %r = select i1 %c, i12 %t, i12 0
  %e = zext i12 %r to i16
  %po = getelementptr i16, ptr addrspace(1) %out, i32 %id
  store i16 %e, ptr addrspace(1) %po
  ret void
}
