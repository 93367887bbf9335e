; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: b68136918c
; title: [AMDGPU] wrong code for clamps selected as v_ashr_pk
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_ashr_i32 edit:s_lshl_b32 edit:s_max_i32 edit:s_min_i32 edit:s_or_b32 edit:v_ashr_pk_u8_i32 fails:-O2 fails:SelectionDAG fails:gfx950 op:add op:ashr op:shl op:smax op:smin pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 type:32 use:ashr>smax use:ashr>smin use:shl>add use:smax>add use:smax>smin use:smin>shl use:smin>smax
; launch-lanes: 1
; launch-seed: 1313291142564833327
; launch-arg: 00000000
; launch-arg: 0000ff00
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = ashr i32 %arg0, %a
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 255)
  %v2 = call i32 @llvm.smax.i32(i32 %v1, i32 0)
  %v3 = ashr i32 %arg1, %a
  %v4 = call i32 @llvm.smax.i32(i32 %v3, i32 0)
  %v5 = call i32 @llvm.smin.i32(i32 %v4, i32 255)
  %v6 = shl i32 %v5, 8
  %v7 = add i32 %v2, %v6
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
