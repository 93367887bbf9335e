define amdgpu_ps i64 @f(i64 inreg %x, i64 inreg %y) {
  %a = and i64 %x, %y
  %b = add i64 %a, 12345
  ret i64 %b
}
