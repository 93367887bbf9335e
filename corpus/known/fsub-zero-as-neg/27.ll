; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for vector.reduce.fmaximum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_cmp_o_f32 code:v_cndmask_b32 code:v_cvt_f32_f16 code:v_max_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fadd op:fneg op:fpext op:vector.reduce.fmaximum pass:required right:GlobalISel right:gfx1200 stem:cmp stem:cndmask stem:cvt stem:lshr stem:max type:float type:vfloat type:vhalf use:fadd>vector.reduce.fmaximum use:fneg>fpext use:fpext>fadd use:zero>fadd wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2708670180181018091
; launch-arg: 00000000*64
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <4 x half> %a) {
entry:
  %v0 = fneg <4 x half> %a
  %v1 = fpext <4 x half> %v0 to <4 x float>
  %v2 = fadd <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>, %v1
  %v3 = call float @llvm.vector.reduce.fmaximum.v4f32(<4 x float> %v2)
  store float %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.vector.reduce.fmaximum.v4f32(<4 x float>)
