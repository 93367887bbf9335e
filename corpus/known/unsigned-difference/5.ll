; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx904 -O2 < %s
; wavefuzz-format: 2
; id: unsigned-difference
; title: [AMDGPU] wrong code for min, max or abs on vectors
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_abs_i32 code:s_add_i32 code:s_movk_i32 code:s_or_b64 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:or op:sub op:umax op:umin pass:required right:GlobalISel stem:abs stem:add stem:movk stem:or type:v32 use:or>umax use:or>umin use:umax>sub use:umin>sub
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16977967510669995772
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i32> %b) {
entry:
  %v0 = or <2 x i32> %b, <i32 -32768, i32 -32768>
  %v1 = call <2 x i32> @llvm.umax.v2i32(<2 x i32> <i32 1572864000, i32 -1988689920>, <2 x i32> %v0)
  %v2 = call <2 x i32> @llvm.umin.v2i32(<2 x i32> <i32 1572864000, i32 -1988689920>, <2 x i32> %v0)
  %v3 = sub <2 x i32> %v1, %v2
  store <2 x i32> %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare <2 x i32> @llvm.umax.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.umin.v2i32(<2 x i32>, <2 x i32>)
