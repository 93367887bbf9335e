; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: crash-out-of-registers
; title: [AMDGPU] crash: ran out of registers during register allocation
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_ran_out_of_registers_during_register_allocation

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i64 @f1()
  store i64 %v0, ptr addrspace(1) %out2, align 8
  ret void
}

define internal i64 @f1() noinline {
entry:
  %v0 = freeze i32 -268435457
  %v1 = freeze i16 -32768
  %v2 = insertelement <3 x i16> poison, i16 %v1, i32 0
  %v3 = freeze i16 -29082
  %v4 = insertelement <3 x i16> %v2, i16 %v3, i32 1
  %v5 = freeze i16 255
  %v6 = insertelement <3 x i16> %v4, i16 %v5, i32 2
  %v7 = freeze i64 -65536
  %v8 = freeze i64 4194304
  %v9 = freeze i64 32768
  %v10 = tail call i64 @f2(<3 x i16> inreg <i16 -1, i16 16383, i16 -1>, <3 x i16> inreg <i16 -5803, i16 1, i16 0>, <3 x i16> inreg <i16 14890, i16 14890, i16 14890>, <3 x i16> inreg %v6, <3 x i16> inreg %v6, i64 inreg %v7, i64 inreg %v8, i64 inreg %v9, i32 inreg %v0)
  ret i64 %v10
}

define internal i64 @f2(<3 x i16> inreg %arg0, <3 x i16> inreg %arg1, <3 x i16> inreg %arg2, <3 x i16> inreg %arg3, <3 x i16> inreg %arg4, i64 inreg %arg5, i64 inreg %arg6, i64 inreg %arg7, i32 inreg %arg8) noinline {
entry:
  %v0 = alloca [6 x i32], align 16, addrspace(5)
  %v1 = icmp ugt <3 x i16> %arg1, %arg2
  %v2 = sext <3 x i1> %v1 to <3 x i16>
  %v3 = or <3 x i16> %v2, %arg0
  %v4 = icmp ult <3 x i16> %arg1, %arg4
  %v5 = zext <3 x i1> %v4 to <3 x i16>
  %v6 = or <3 x i16> %v5, %arg3
  %v7 = icmp eq <3 x i16> %v3, %arg1
  %v8 = zext <3 x i1> %v7 to <3 x i16>
  %v9 = sub <3 x i16> %v6, %v8
  %v10 = sext <3 x i16> %v9 to <3 x i64>
  store <3 x i64> %v10, ptr addrspace(5) %v0, align 8
  %v12 = call i64 @llvm.umin.i64(i64 %arg6, i64 2)
  %v13 = getelementptr i64, ptr addrspace(5) %v0, i64 %v12
  store i64 %arg5, ptr addrspace(5) %v13, align 8
  %v15 = getelementptr i8, ptr addrspace(5) %v0, i32 16
  store i64 %arg7, ptr addrspace(5) %v15, align 8
  %v17 = and i32 %arg8, 1
  %v18 = getelementptr i8, ptr addrspace(5) %v0, i32 16
  %v19 = sub i32 0, %v17
  %v20 = getelementptr i64, ptr addrspace(5) %v18, i32 %v19
  %v21 = load i64, ptr addrspace(5) %v20, align 8
  ret i64 %v21
}

declare i64 @llvm.umin.i64(i64, i64)
