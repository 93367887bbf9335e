; Ids, a global, the stack, a cast between address spaces and a call, under a name that the host needs.
@table = internal addrspace(4) constant [2 x i32] [i32 5, i32 9]

define amdgpu_kernel void @main(ptr addrspace(1) %out, ptr addrspace(1) %in, i16 %n) {
  %slot = alloca i32, addrspace(5)
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %group = call i32 @llvm.amdgcn.workgroup.id.y()
  %row = mul i32 %y, 10
  %local = add i32 %row, %x
  %first = mul i32 %group, 70
  %item = add i32 %first, %local
  %p = getelementptr [20 x i32], ptr addrspace(1) %out, i32 %item
  %loaded = load i32, ptr addrspace(1) %in
  store i32 %loaded, ptr addrspace(5) %slot
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  %sum = call i32 @add(ptr %flat, i32 %item)
  %wide = zext i16 %n to i32
  %mixed = xor i32 %sum, %wide
  %r = trunc i32 %mixed to i24
  store i24 %r, ptr addrspace(1) %p, align 4
  ret void
}

define internal i32 @add(ptr %p, i32 %item) {
  %odd = and i32 %item, 1
  %q = getelementptr i32, ptr addrspace(4) @table, i32 %odd
  %a = load i32, ptr %p
  %b = load i32, ptr addrspace(4) %q
  %r = add i32 %a, %b
  ret i32 %r
}
