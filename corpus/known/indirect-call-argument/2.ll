; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: indirect-call-argument
; title: [AMDGPU] si-form-memory-clauses miscompiles an indirect call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_movk_i32 code:v_add3_u32 code:v_add_co_u32 code:v_add_u32 code:v_addc_co_u32 code:v_and_b32 code:v_ashrrev_i32 code:v_lshrrev_b32 code:v_mad_u64_u32 code:v_mul_hi_u32 code:v_mul_lo_u32 code:v_sub_u32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx900 op:call op:insertelement op:select op:srem op:trunc pass:si-form-memory-clauses right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 right:gfx950 space:0 stem:add stem:add3 stem:addc stem:and stem:ashrrev stem:lshrrev stem:mad stem:movk stem:mul stem:sub type:16 type:32 type:64 type:v16 use:call>trunc use:select>call use:srem>trunc use:trunc>insertelement use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14222598712559223153
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000*128
; launch-arg: 0040
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 0000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, ptr addrspace(1) %y, i64 %a, ptr addrspace(1) %z, i16 %b, <2 x i16> %c, i32 %d, <2 x i16> %a2, i16 %b2, i32 %c2, i32 %d2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = getelementptr i64, ptr addrspace(1) %z, i32 %v0
  %v3 = load i64, ptr addrspace(1) %v2, align 8
  %v4 = getelementptr i64, ptr addrspace(1) %y, i32 %v0
  %v5 = load i64, ptr addrspace(1) %v4, align 8
  %v6 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v7 = select i1 %v1, ptr @f4, ptr @f5
  %v8 = call fastcc i16 %v7(i16 %b2, i32 %d, <2 x i16> %c, i32 %arg0, i16 zeroext %b)
  %v9 = trunc i16 %v8 to i1
  %v10 = select i1 %v9, ptr @f2, ptr @f3
  %v11 = call <2 x i16> %v10(i32 %c2, i32 %d2, <2 x i16> %a2, i64 %v5, i64 %a, i64 %v3)
  store <2 x i16> %v11, ptr addrspace(1) %v6, align 4
  ret void
}

define internal fastcc i16 @f4(i16 %arg0, i32 %arg1, <2 x i16> %arg2, i32 %arg3, i16 zeroext %arg4) noinline {
entry:
  ret i16 0
}

define internal fastcc i16 @f5(i16 %arg0, i32 %arg1, <2 x i16> %arg2, i32 %arg3, i16 zeroext %arg4) noinline {
entry:
  ret i16 0
}

define <2 x i16> @f2(i32 %arg0, i32 %arg1, <2 x i16> %arg2, i64 %arg3, i64 %arg4, i64 %arg5, <2 x i16> %arg6) noinline {
entry:
  ret <2 x i16> %arg6
}

define <2 x i16> @f3(i32 %arg0, i32 %arg1, <2 x i16> %arg2, i64 %arg3, i64 %arg4, i64 %arg5) noinline {
entry:
  %v0 = srem i64 %arg3, 255
  %v1 = trunc i64 %v0 to i16
  %v2 = insertelement <2 x i16> <i16 0, i16 0>, i16 %v1, i32 0
  ret <2 x i16> %v2
}

declare i32 @llvm.amdgcn.workitem.id.x()
