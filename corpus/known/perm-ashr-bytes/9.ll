; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 83028a5fc8
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; signature: backend:amdgcn code:v_perm_b32 edit:v_ashrrev_i32 edit:v_lshl_or_b32 edit:v_mad_u64_u32 edit:v_mul_lo_u32 edit:v_perm_b32 edit:v_pk_mov_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:or op:sext op:shl op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:perm type:32 use:sext>or use:shl>or
; launch-lanes: 1
; launch-seed: 12328484449017394703
; launch-arg: 00000000*2 00ff0000 00000000*765
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %in, i32 %a, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out3, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v3 = getelementptr [12 x i32], ptr addrspace(1) %in, i32 %v0
  %v4 = getelementptr i8, ptr addrspace(1) %v3, i32 6
  %v5 = load i16, ptr addrspace(1) %v4, align 2
  %v6 = getelementptr i8, ptr addrspace(1) %v3, i32 8
  %v7 = load i16, ptr addrspace(1) %v6, align 8
  %v8 = sext i16 %v7 to i32
  %v9 = shl i32 %a, 16
  %v10 = or i32 %v8, %v9
  %v11 = zext i16 %v5 to i32
  store i32 %v11, ptr addrspace(1) %v2, align 4
  store i32 %v10, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
