; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: indirect-call-argument
; title: [AMDGPU] si-form-memory-clauses miscompiles an indirect call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfi_b32 code:v_cmp_eq_u32 code:v_cndmask_b32 code:v_cndmask_b32_sdwa fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx900 fails:gfx950 op:call op:extractelement op:insertelement op:select op:trunc pass:si-form-memory-clauses right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 space:0 stem:bfi stem:cmp stem:cndmask stem:sdwa type:16 type:32 type:64 type:v16 use:call>trunc use:extractelement>insertelement use:select>call use:trunc>call use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17862816375702873397
; launch-arg: ea000000 00000000*3 02000000 00000000*763
; launch-arg: 00000000*128
; launch-arg: 000000
; launch-arg: 00000000 0000
; launch-arg: 00000000*3
; launch-arg: 0000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, <3 x i8> %a, <3 x i16> %b, <3 x i32> %c, i16 %d, i32 %a2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr [12 x i32], ptr addrspace(1) %in, i32 %v0
  %v3 = load <5 x i16>, ptr addrspace(1) %v2, align 16
  %v4 = getelementptr i8, ptr addrspace(1) %v2, i32 12
  %v5 = load i32, ptr addrspace(1) %v4, align 4
  %v6 = getelementptr i8, ptr addrspace(1) %v2, i32 16
  %v7 = load i32, ptr addrspace(1) %v6, align 4
  %v8 = trunc i32 %v7 to i16
  %v9 = trunc i32 %v5 to i1
  %v10 = select i1 %v9, ptr @f3, ptr @f4
  %v11 = call i32 %v10(<3 x i32> %c, <3 x i8> %a, i32 %v5, i32 %a2, i32 %v7, i16 %d, i16 signext %v8, <3 x i32> %c)
  %v12 = trunc i32 %v11 to i1
  %v13 = select i1 %v12, ptr @f1, ptr @f2
  %v14 = call fastcc <3 x i16> %v13(<5 x i16> %v3, i32 %v5, <5 x i16> %v3, i32 %v7, <3 x i16> %b)
  store <3 x i16> %v14, ptr addrspace(1) %v1, align 8
  ret void
}

define internal i32 @f3(<3 x i32> %arg0, <3 x i8> %arg1, i32 %arg2, i32 %arg3, i32 %arg4, i16 %arg5, i16 signext %arg6, <3 x i32> %arg7) noinline {
entry:
  ret i32 0
}

define internal i32 @f4(<3 x i32> %arg0, <3 x i8> %arg1, i32 %arg2, i32 %arg3, i32 %arg4, i16 %arg5, i16 signext %arg6, <3 x i32> %arg7) noinline {
entry:
  ret i32 0
}

define internal fastcc <3 x i16> @f1(<5 x i16> %arg0, i32 %arg1, <5 x i16> %arg2, i32 %arg3, <3 x i16> %arg4, <3 x i16> %arg5) noinline {
entry:
  ret <3 x i16> %arg5
}

define internal fastcc <3 x i16> @f2(<5 x i16> %arg0, i32 %arg1, <5 x i16> %arg2, i32 %arg3, <3 x i16> %arg4) noinline {
entry:
  %v0 = extractelement <5 x i16> %arg2, i32 %arg3
  %v1 = insertelement <3 x i16> %arg4, i16 %v0, i32 0
  ret <3 x i16> %v1
}

declare i32 @llvm.amdgcn.workitem.id.x()
