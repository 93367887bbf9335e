; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1011 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1011 -O2
; wavefuzz-format: 2
; id: opt-reduce-mul-sign
; title: [AMDGPU] instcombine miscompiles a vector reduction
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:s_and_b32 code:s_bfe_u32 code:s_cmp_eq_u32 code:s_cselect_b64 code:s_lshl_b32 code:s_lshr_b32 code:s_or_b32 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:sext op:trunc op:vector.reduce.mul pass:instcombine stem:and stem:bfe stem:cmp stem:cndmask stem:cselect stem:lshl stem:lshr stem:or type:32 type:v32 type:v8 use:sext>vector.reduce.mul use:trunc>sext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11731180401318095380
; launch-arg: 00000000*64
; launch-arg: 010101

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <3 x i8> %a) {
entry:
  %v0 = trunc <3 x i8> %a to <3 x i1>
  %v1 = sext <3 x i1> %v0 to <3 x i32>
  %v2 = call i32 @llvm.vector.reduce.mul.v3i32(<3 x i32> %v1)
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.vector.reduce.mul.v3i32(<3 x i32>)
