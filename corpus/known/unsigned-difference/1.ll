; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O1 < %s
; wavefuzz-format: 1
; id: aee797cb36
; title: [AMDGPU] wrong code for min, max or abs over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_ashr_i32 code:s_not_b64 code:s_sub_u32 code:s_xor_b64 fails:-O0 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sub op:umax op:umin pass:required right:-O2 right:GlobalISel stem:ashr stem:not stem:sub stem:xor type:64 use:umax>sub use:umin>sub
; launch-lanes: 1
; launch-seed: 6710655329306255654
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = call i64 @llvm.umax.i64(i64 -1, i64 %a)
  %v1 = call i64 @llvm.umin.i64(i64 %a, i64 -1)
  %v2 = sub i64 %v0, %v1
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
