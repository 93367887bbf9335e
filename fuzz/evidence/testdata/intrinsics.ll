; Each stand-in, on operands that differ from one work-item to the next.
define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %mask) {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %group = call i32 @llvm.amdgcn.workgroup.id.y()
  %row = mul i32 %y, 10
  %local = add i32 %row, %x
  %first = mul i32 %group, 70
  %item = add i32 %first, %local
  %p = getelementptr [20 x i32], ptr addrspace(1) %out, i32 %item
  %a = mul i32 %item, -1640531527
  %b = mul i32 %a, %a
  %c = mul i32 %b, %a
  %pick = and i32 %c, 252645135
  %av = bitcast i32 %a to <2 x i16>
  %bv = bitcast i32 %b to <2 x i16>
  %bit = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %mask)
  %own = zext i1 %bit to i32
  %s = insertelement <19 x i32> poison, i32 %own, i32 18
  %r0 = call i32 @llvm.amdgcn.ubfe.i32(i32 %a, i32 %b, i32 %c)
  %s0 = insertelement <19 x i32> %s, i32 %r0, i32 0
  %r1 = call i32 @llvm.amdgcn.sbfe.i32(i32 %a, i32 %b, i32 %c)
  %s1 = insertelement <19 x i32> %s0, i32 %r1, i32 1
  %r2 = call i32 @llvm.amdgcn.sffbh.i32(i32 %a)
  %s2 = insertelement <19 x i32> %s1, i32 %r2, i32 2
  %r3 = call i32 @llvm.amdgcn.alignbyte(i32 %a, i32 %b, i32 3)
  %s3 = insertelement <19 x i32> %s2, i32 %r3, i32 3
  %r4 = call i32 @llvm.amdgcn.perm(i32 %a, i32 %b, i32 %pick)
  %s4 = insertelement <19 x i32> %s3, i32 %r4, i32 4
  %r5 = call i32 @llvm.amdgcn.mul.u24(i32 %a, i32 %b)
  %s5 = insertelement <19 x i32> %s4, i32 %r5, i32 5
  %r6 = call i32 @llvm.amdgcn.mul.i24(i32 %a, i32 %b)
  %s6 = insertelement <19 x i32> %s5, i32 %r6, i32 6
  %r7 = call i32 @llvm.amdgcn.mulhi.u24(i32 %a, i32 %b)
  %s7 = insertelement <19 x i32> %s6, i32 %r7, i32 7
  %r8 = call i32 @llvm.amdgcn.mulhi.i24(i32 %a, i32 %b)
  %s8 = insertelement <19 x i32> %s7, i32 %r8, i32 8
  %r9 = call i32 @llvm.amdgcn.sad.u8(i32 %a, i32 %b, i32 %c)
  %s9 = insertelement <19 x i32> %s8, i32 %r9, i32 9
  %r10 = call i32 @llvm.amdgcn.sad.u16(i32 %a, i32 %b, i32 %c)
  %s10 = insertelement <19 x i32> %s9, i32 %r10, i32 10
  %r11 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %b, i32 %c)
  %s11 = insertelement <19 x i32> %s10, i32 %r11, i32 11
  %r12 = call i32 @llvm.amdgcn.udot2(<2 x i16> %av, <2 x i16> %bv, i32 %c, i1 true)
  %s12 = insertelement <19 x i32> %s11, i32 %r12, i32 12
  %r13 = call i32 @llvm.amdgcn.sdot2(<2 x i16> %av, <2 x i16> %bv, i32 %c, i1 true)
  %s13 = insertelement <19 x i32> %s12, i32 %r13, i32 13
  %r14 = call i32 @llvm.amdgcn.udot4(i32 %a, i32 %b, i32 %c, i1 false)
  %s14 = insertelement <19 x i32> %s13, i32 %r14, i32 14
  %r15 = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 %c, i1 true)
  %s15 = insertelement <19 x i32> %s14, i32 %r15, i32 15
  %r16 = call i32 @llvm.amdgcn.mbcnt.lo(i32 %a, i32 %b)
  %s16 = insertelement <19 x i32> %s15, i32 %r16, i32 16
  %r17 = call i32 @llvm.amdgcn.mbcnt.hi(i32 %a, i32 %b)
  %s17 = insertelement <19 x i32> %s16, i32 %r17, i32 17
  store <19 x i32> %s17, ptr addrspace(1) %p, align 4
  ret void
}
