; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 1
; id: b8d84891ed
; title: [AMDGPU][GlobalISel] wrong code for 16-bit halves packed in a scalar register
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_ashr_i32 code:s_max_i32 code:s_pack_ll_b32_b16 code:s_sext_i32_i16 code:v_mov_b16 edit:s_ashr_i32 edit:s_max_i32 edit:s_pack_ll_b32_b16 edit:s_sext_i32_i16 edit:v_pk_max_i16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:vector.reduce.smax pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 stem:ashr stem:max stem:mov stem:pack stem:sext type:16
; launch-lanes: 1
; launch-seed: 4885587043862387673
; launch-arg: 00000000*32
; launch-arg: 00009200 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <4 x i16> %a) {
entry:
  %v0 = call i16 @llvm.vector.reduce.smax.v4i16(<4 x i16> %a)
  store i16 %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare i16 @llvm.vector.reduce.smax.v4i16(<4 x i16>)
