; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: ashr-pk-high-half
; title: [AMDGPU] si-fold-operands miscompiles clamps selected as v_ashr_pk
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O2 fails:SelectionDAG fails:gfx950 op:add op:ashr op:icmp op:select op:shl op:smax op:smin pass:si-fold-operands right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 type:32 use:ashr>icmp use:ashr>select use:ashr>smin use:icmp>select use:select>icmp use:select>select use:select>shl use:shl>add use:smax>add use:smin>smax
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8591427479848327013
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = ashr i32 %a, 8
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 255)
  %v2 = call i32 @llvm.smax.i32(i32 %v1, i32 0)
  %v3 = ashr i32 %b, 8
  %v4 = icmp slt i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 %v3
  %v6 = icmp sgt i32 %v5, 255
  %v7 = select i1 %v6, i32 255, i32 %v5
  %v8 = shl i32 %v7, 8
  %v9 = add i32 %v2, %v8
  store i32 %v9, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
