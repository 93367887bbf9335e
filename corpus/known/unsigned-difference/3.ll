; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: a662adb1b0
; title: [AMDGPU] wrong code for min, max or abs on vectors
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_absdiff_i32 code:s_lshr_b32 code:s_or_b64 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:abs op:or op:sub op:zext pass:required right:GlobalISel stem:absdiff stem:lshr stem:or type:v32 type:v64 use:or>zext use:sub>abs use:zext>sub
; launch-lanes: 1
; launch-seed: 7371005895915479504
; launch-arg: 00000000*256
; launch-arg: 00000000 000000ff
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i32> %a, <2 x i16> %b) {
entry:
  %v0 = or <2 x i32> %a, <i32 65537, i32 65537>
  %v1 = zext <2 x i16> %b to <2 x i64>
  %v2 = zext <2 x i32> %v0 to <2 x i64>
  %v3 = sub <2 x i64> %v1, %v2
  %v4 = call <2 x i64> @llvm.abs.v2i64(<2 x i64> %v3, i1 true)
  store <2 x i64> %v4, ptr addrspace(1) %out2, align 16
  ret void
}

declare <2 x i64> @llvm.abs.v2i64(<2 x i64>, i1)
