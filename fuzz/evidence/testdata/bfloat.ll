define <4 x bfloat> @f(float %a, double %b) {
  %single = fptrunc float %a to bfloat
  %double = fptrunc double %b to bfloat
  ; Just above and just below a tie, by less than a float can show.
  %above = fptrunc double 0x3FF0100000000001 to bfloat
  %below = fptrunc double 0x3FF02FFFFFFFFFFF to bfloat
  %v0 = insertelement <4 x bfloat> poison, bfloat %single, i32 0
  %v1 = insertelement <4 x bfloat> %v0, bfloat %double, i32 1
  %v2 = insertelement <4 x bfloat> %v1, bfloat %above, i32 2
  %v3 = insertelement <4 x bfloat> %v2, bfloat %below, i32 3
  %nan = fcmp uno <4 x bfloat> %v3, %v3
  %r = select <4 x i1> %nan, <4 x bfloat> zeroinitializer, <4 x bfloat> %v3
  ret <4 x bfloat> %r
}
