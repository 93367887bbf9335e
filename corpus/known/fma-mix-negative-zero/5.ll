; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: fma-mix-negative-zero
; title: [AMDGPU] wrong code for vector.reduce.fmul on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cvt_f16_f32 code:v_fma_mixlo_f16 code:v_mul_f32 code:v_pack_b32_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 op:fptrunc op:insertelement op:vector.reduce.fmul pass:required right:gfx900 right:gfx950 stem:cvt stem:fma stem:mul stem:pack type:float type:vfloat use:insertelement>fptrunc use:vector.reduce.fmul>insertelement wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7911104764792297136
; launch-arg: 00000000*64
; launch-arg: 00000000*2
; launch-arg: 00000080
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x float> %a, float %b, <2 x float> %c) {
entry:
  %v0 = call float @llvm.vector.reduce.fmul.v2f32(float %b, <2 x float> %c)
  %v1 = insertelement <2 x float> %a, float %v0, i32 0
  %v2 = fptrunc <2 x float> %v1 to <2 x half>
  store <2 x half> %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.vector.reduce.fmul.v2f32(float, <2 x float>)
