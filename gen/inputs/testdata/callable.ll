define i32 @f(i32 %x, i7 %y, ptr addrspace(1) %p, <3 x i16> inreg %v) {
  %n = zext i7 %y to i32
  %s = shl i32 %x, %n
  %d = load i32, ptr addrspace(1) %p
  %q = udiv i32 %s, %d
  store <3 x i16> %v, ptr addrspace(1) %p
  ret i32 %q
}
