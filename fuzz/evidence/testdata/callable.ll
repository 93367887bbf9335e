; Arguments and a buffer for each lane, and a result.
define i64 @f(i64 %a, i32 inreg %b, ptr addrspace(1) %p, half %h) {
  %x = load i64, ptr addrspace(1) %p
  %wide = sext i32 %b to i64
  %negated = fneg half %h
  %bits = bitcast half %negated to i16
  %more = zext i16 %bits to i64
  %s = add i64 %a, %x
  %t = xor i64 %s, %wide
  %r = add i64 %t, %more
  ret i64 %r
}
