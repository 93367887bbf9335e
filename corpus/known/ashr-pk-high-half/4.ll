; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 07c842cb6a
; title: [AMDGPU][GlobalISel] wrong code for clamps selected as v_ashr_pk
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx950 op:and op:ashr op:or op:shl op:smax op:smin pass:required right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 stem:and type:32 use:and>or use:ashr>smax use:ashr>smin use:shl>or use:smax>and use:smax>smin use:smin>shl use:smin>smax
; launch-lanes: 1
; launch-seed: 16363262456665655405
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 000000ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = ashr i32 %a, %v0
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = call i32 @llvm.smax.i32(i32 %v3, i32 -128)
  %v5 = and i32 %v4, 255
  %v6 = ashr i32 %b, %v0
  %v7 = call i32 @llvm.smax.i32(i32 %v6, i32 -128)
  %v8 = call i32 @llvm.smin.i32(i32 %v7, i32 127)
  %v9 = shl i32 %v8, 8
  %v10 = or i32 %v5, %v9
  store i32 %v10, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
