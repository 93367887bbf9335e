; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: b68136918c
; title: [AMDGPU] wrong code for clamps selected as v_ashr_pk
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_and_b32 edit:s_ashr_i32 edit:s_lshl_b32 edit:s_max_i32 edit:s_min_i32 edit:s_or_b32 edit:v_ashr_pk_i8_i32 fails:-O2 fails:SelectionDAG fails:gfx950 op:add op:and op:ashr op:icmp op:select op:shl op:smax op:smin pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 type:32 use:and>add use:ashr>smax use:ashr>smin use:icmp>select use:select>and use:shl>add use:smax>icmp use:smax>select use:smax>shl use:smin>smax
; launch-lanes: 1
; launch-seed: 9135862009683479226
; launch-arg: 0000ff00
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %c) {
entry:
  %v0 = ashr i32 %c, 2
  %v1 = call i32 @llvm.smax.i32(i32 %v0, i32 -128)
  %v2 = icmp sgt i32 %v1, 127
  %v3 = select i1 %v2, i32 127, i32 %v1
  %v4 = and i32 %v3, 255
  %v5 = ashr i32 %arg0, 2
  %v6 = call i32 @llvm.smin.i32(i32 %v5, i32 127)
  %v7 = call i32 @llvm.smax.i32(i32 %v6, i32 -128)
  %v8 = shl i32 %v7, 8
  %v9 = add i32 %v4, %v8
  store i32 %v9, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
