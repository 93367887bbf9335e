; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: 83028a5fc8
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; signature: backend:amdgcn code:s_lshl_b32 code:v_bfi_b32 code:v_perm_b32 edit:global_store_byte_d16_hi edit:v_and_b32 edit:v_ashrrev_i32 edit:v_lshl_or_b32 edit:v_lshlrev_b16 edit:v_lshlrev_b32 edit:v_lshrrev_b16 edit:v_lshrrev_b32 edit:v_or_b32 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ashr op:insertelement op:trunc pass:amdgpu-isel right:-O0 right:GlobalISel stem:bfi stem:lshl stem:perm type:32 type:v8 use:ashr>ashr use:ashr>trunc use:insertelement>insertelement use:trunc>insertelement
; launch-lanes: 1
; launch-seed: 12499675318642901224
; launch-arg: 00000000*64
; launch-arg: 01000000 00000000*63
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i32 %b, <4 x i8> %d) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = ashr i32 %v2, 24
  %v5 = trunc i32 %v4 to i8
  %v6 = insertelement <4 x i8> %d, i8 %v5, i32 0
  %v7 = ashr i32 %v4, 8
  %v8 = trunc i32 %v7 to i8
  %v9 = insertelement <4 x i8> %v6, i8 %v8, i32 %b
  store <4 x i8> %v9, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
