; What the amdgcn intrinsics compute in one lane, for lli. LANE stands for the lane's number.
; The generic intrinsics that they call need no declarations from LLVM 19 on.

define i32 @amdgcn.ubfe.i32(i32 %x, i32 %offset, i32 %width) {
  %o = and i32 %offset, 31
  %w = and i32 %width, 31
  %down = lshr i32 %x, %o
  %spare = sub i32 32, %w
  %up = shl i32 %down, %spare
  %field = lshr i32 %up, %spare
  %empty = icmp eq i32 %w, 0
  %r = select i1 %empty, i32 0, i32 %field
  ret i32 %r
}

define i32 @amdgcn.sbfe.i32(i32 %x, i32 %offset, i32 %width) {
  %o = and i32 %offset, 31
  %w = and i32 %width, 31
  %down = ashr i32 %x, %o
  %spare = sub i32 32, %w
  %up = shl i32 %down, %spare
  %field = ashr i32 %up, %spare
  %empty = icmp eq i32 %w, 0
  %r = select i1 %empty, i32 0, i32 %field
  ret i32 %r
}

define i32 @amdgcn.sffbh.i32(i32 %x) {
  %sign = ashr i32 %x, 31
  %rest = xor i32 %x, %sign
  %n = call i32 @llvm.ctlz.i32(i32 %rest, i1 false)
  %none = icmp eq i32 %rest, 0
  %r = select i1 %none, i32 -1, i32 %n
  ret i32 %r
}

define i32 @amdgcn.alignbyte(i32 %hi, i32 %lo, i32 %bytes) {
  %n = shl i32 %bytes, 3
  %r = call i32 @llvm.fshr.i32(i32 %hi, i32 %lo, i32 %n)
  ret i32 %r
}

define i32 @amdgcn.perm(i32 %hi, i32 %lo, i32 %selectors) {
  %l = bitcast i32 %lo to <4 x i8>
  %h = bitcast i32 %hi to <4 x i8>
  %bytes = shufflevector <4 x i8> %l, <4 x i8> %h, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %negative = icmp slt <8 x i8> %bytes, zeroinitializer
  %signs = sext <8 x i1> %negative to <8 x i8>
  %some = shufflevector <8 x i8> %bytes, <8 x i8> %signs, <14 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 9, i32 11, i32 13, i32 15, i32 0, i32 0>
  %more = insertelement <14 x i8> %some, i8 0, i32 12
  %all = insertelement <14 x i8> %more, i8 -1, i32 13
  %raw = bitcast i32 %selectors to <4 x i8>
  %picks = call <4 x i8> @llvm.umin.v4i8(<4 x i8> %raw, <4 x i8> <i8 13, i8 13, i8 13, i8 13>)
  %p0 = extractelement <4 x i8> %picks, i32 0
  %b0 = extractelement <14 x i8> %all, i8 %p0
  %r0 = insertelement <4 x i8> poison, i8 %b0, i32 0
  %p1 = extractelement <4 x i8> %picks, i32 1
  %b1 = extractelement <14 x i8> %all, i8 %p1
  %r1 = insertelement <4 x i8> %r0, i8 %b1, i32 1
  %p2 = extractelement <4 x i8> %picks, i32 2
  %b2 = extractelement <14 x i8> %all, i8 %p2
  %r2 = insertelement <4 x i8> %r1, i8 %b2, i32 2
  %p3 = extractelement <4 x i8> %picks, i32 3
  %b3 = extractelement <14 x i8> %all, i8 %p3
  %r3 = insertelement <4 x i8> %r2, i8 %b3, i32 3
  %r = bitcast <4 x i8> %r3 to i32
  ret i32 %r
}

define i64 @amdgcn.mul.u24.i64(i32 %a, i32 %b) {
  %a24 = trunc i32 %a to i24
  %b24 = trunc i32 %b to i24
  %x = zext i24 %a24 to i64
  %y = zext i24 %b24 to i64
  %r = mul i64 %x, %y
  ret i64 %r
}

define i32 @amdgcn.mul.u24(i32 %a, i32 %b) {
  %p = call i64 @amdgcn.mul.u24.i64(i32 %a, i32 %b)
  %r = trunc i64 %p to i32
  ret i32 %r
}

define i32 @amdgcn.mulhi.u24(i32 %a, i32 %b) {
  %p = call i64 @amdgcn.mul.u24.i64(i32 %a, i32 %b)
  %hi = lshr i64 %p, 32
  %r = trunc i64 %hi to i32
  ret i32 %r
}

define i64 @amdgcn.mul.i24.i64(i32 %a, i32 %b) {
  %a24 = trunc i32 %a to i24
  %b24 = trunc i32 %b to i24
  %x = sext i24 %a24 to i64
  %y = sext i24 %b24 to i64
  %r = mul i64 %x, %y
  ret i64 %r
}

define i32 @amdgcn.mul.i24(i32 %a, i32 %b) {
  %p = call i64 @amdgcn.mul.i24.i64(i32 %a, i32 %b)
  %r = trunc i64 %p to i32
  ret i32 %r
}

define i32 @amdgcn.mulhi.i24(i32 %a, i32 %b) {
  %p = call i64 @amdgcn.mul.i24.i64(i32 %a, i32 %b)
  %hi = lshr i64 %p, 32
  %r = trunc i64 %hi to i32
  ret i32 %r
}

define i32 @amdgcn.sad.u8(i32 %a, i32 %b, i32 %c) {
  %as = bitcast i32 %a to <4 x i8>
  %x = zext <4 x i8> %as to <4 x i32>
  %bs = bitcast i32 %b to <4 x i8>
  %y = zext <4 x i8> %bs to <4 x i32>
  %d = sub <4 x i32> %x, %y
  %m = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %d, i1 false)
  %sum = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %m)
  %r = add i32 %sum, %c
  ret i32 %r
}

define i32 @amdgcn.sad.u16(i32 %a, i32 %b, i32 %c) {
  %as = bitcast i32 %a to <2 x i16>
  %x = zext <2 x i16> %as to <2 x i32>
  %bs = bitcast i32 %b to <2 x i16>
  %y = zext <2 x i16> %bs to <2 x i32>
  %d = sub <2 x i32> %x, %y
  %m = call <2 x i32> @llvm.abs.v2i32(<2 x i32> %d, i1 false)
  %sum = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %m)
  %r = add i32 %sum, %c
  ret i32 %r
}

define i32 @amdgcn.lerp(i32 %a, i32 %b, i32 %c) {
  %as = bitcast i32 %a to <4 x i8>
  %x = zext <4 x i8> %as to <4 x i16>
  %bs = bitcast i32 %b to <4 x i8>
  %y = zext <4 x i8> %bs to <4 x i16>
  %cs = bitcast i32 %c to <4 x i8>
  %low = trunc <4 x i8> %cs to <4 x i1>
  %up = zext <4 x i1> %low to <4 x i16>
  %s = add <4 x i16> %x, %y
  %t = add <4 x i16> %s, %up
  %h = lshr <4 x i16> %t, <i16 1, i16 1, i16 1, i16 1>
  %rs = trunc <4 x i16> %h to <4 x i8>
  %r = bitcast <4 x i8> %rs to i32
  ret i32 %r
}

define i32 @amdgcn.udot2(<2 x i16> %a, <2 x i16> %b, i32 %c, i1 %clamp) {
  %x = zext <2 x i16> %a to <2 x i64>
  %y = zext <2 x i16> %b to <2 x i64>
  %p = mul <2 x i64> %x, %y
  %dot = call i64 @llvm.vector.reduce.add.v2i64(<2 x i64> %p)
  %z = zext i32 %c to i64
  %sum = add i64 %dot, %z
  %above = call i64 @llvm.smax.i64(i64 %sum, i64 0)
  %within = call i64 @llvm.smin.i64(i64 %above, i64 4294967295)
  %wide = select i1 %clamp, i64 %within, i64 %sum
  %r = trunc i64 %wide to i32
  ret i32 %r
}

define i32 @amdgcn.udot4(i32 %a, i32 %b, i32 %c, i1 %clamp) {
  %as = bitcast i32 %a to <4 x i8>
  %x = zext <4 x i8> %as to <4 x i64>
  %bs = bitcast i32 %b to <4 x i8>
  %y = zext <4 x i8> %bs to <4 x i64>
  %p = mul <4 x i64> %x, %y
  %dot = call i64 @llvm.vector.reduce.add.v4i64(<4 x i64> %p)
  %z = zext i32 %c to i64
  %sum = add i64 %dot, %z
  %above = call i64 @llvm.smax.i64(i64 %sum, i64 0)
  %within = call i64 @llvm.smin.i64(i64 %above, i64 4294967295)
  %wide = select i1 %clamp, i64 %within, i64 %sum
  %r = trunc i64 %wide to i32
  ret i32 %r
}

define i32 @amdgcn.sdot2(<2 x i16> %a, <2 x i16> %b, i32 %c, i1 %clamp) {
  %x = sext <2 x i16> %a to <2 x i64>
  %y = sext <2 x i16> %b to <2 x i64>
  %p = mul <2 x i64> %x, %y
  %dot = call i64 @llvm.vector.reduce.add.v2i64(<2 x i64> %p)
  %z = sext i32 %c to i64
  %sum = add i64 %dot, %z
  %above = call i64 @llvm.smax.i64(i64 %sum, i64 -2147483648)
  %within = call i64 @llvm.smin.i64(i64 %above, i64 2147483647)
  %wide = select i1 %clamp, i64 %within, i64 %sum
  %r = trunc i64 %wide to i32
  ret i32 %r
}

define i32 @amdgcn.sdot4(i32 %a, i32 %b, i32 %c, i1 %clamp) {
  %as = bitcast i32 %a to <4 x i8>
  %x = sext <4 x i8> %as to <4 x i64>
  %bs = bitcast i32 %b to <4 x i8>
  %y = sext <4 x i8> %bs to <4 x i64>
  %p = mul <4 x i64> %x, %y
  %dot = call i64 @llvm.vector.reduce.add.v4i64(<4 x i64> %p)
  %z = sext i32 %c to i64
  %sum = add i64 %dot, %z
  %above = call i64 @llvm.smax.i64(i64 %sum, i64 -2147483648)
  %within = call i64 @llvm.smin.i64(i64 %above, i64 2147483647)
  %wide = select i1 %clamp, i64 %within, i64 %sum
  %r = trunc i64 %wide to i32
  ret i32 %r
}

define i32 @amdgcn.mbcnt.lo(i32 %mask, i32 %base) {
  %own = shl i64 1, LANE
  %lower = sub i64 %own, 1
  %half = trunc i64 %lower to i32
  %set = and i32 %mask, %half
  %n = call i32 @llvm.ctpop.i32(i32 %set)
  %r = add i32 %n, %base
  ret i32 %r
}

define i32 @amdgcn.mbcnt.hi(i32 %mask, i32 %base) {
  %own = shl i64 1, LANE
  %lower = sub i64 %own, 1
  %high = lshr i64 %lower, 32
  %half = trunc i64 %high to i32
  %set = and i32 %mask, %half
  %n = call i32 @llvm.ctpop.i32(i32 %set)
  %r = add i32 %n, %base
  ret i32 %r
}

define i1 @amdgcn.inverse.ballot.i32(i32 %mask) {
  %down = lshr i32 %mask, LANE
  %r = trunc i32 %down to i1
  ret i1 %r
}

define i1 @amdgcn.inverse.ballot.i64(i64 %mask) {
  %down = lshr i64 %mask, LANE
  %r = trunc i64 %down to i1
  ret i1 %r
}

; Code for a host without bfloat instructions calls these two, which GCC's library has only from version 13 on.

define bfloat @__truncsfbf2(float %x) {
  %bits = bitcast float %x to i32
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %bias = add i32 %odd, 32767
  %rounded = add i32 %bits, %bias
  %quiet = or i32 %bits, 4194304
  %nan = fcmp uno float %x, %x
  %wide = select i1 %nan, i32 %quiet, i32 %rounded
  %top = lshr i32 %wide, 16
  %narrow = trunc i32 %top to i16
  %r = bitcast i16 %narrow to bfloat
  ret bfloat %r
}

define bfloat @__truncdfbf2(double %x) {
  ; The first step rounds to odd, so that the two round as one.
  %single = fptrunc double %x to float
  %back = fpext float %single to double
  %size = call double @llvm.fabs.f64(double %x)
  %size.back = call double @llvm.fabs.f64(double %back)
  %grew = fcmp ogt double %size.back, %size
  %inexact = fcmp one double %back, %x
  %down = zext i1 %grew to i32
  %sticky = zext i1 %inexact to i32
  %bits = bitcast float %single to i32
  %cut = sub i32 %bits, %down
  %odd = or i32 %cut, %sticky
  %near = bitcast i32 %odd to float
  %r = call bfloat @__truncsfbf2(float %near)
  ret bfloat %r
}
