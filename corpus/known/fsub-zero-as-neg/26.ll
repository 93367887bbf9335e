; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for vector.reduce.fadd on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_sub_f32 code:v_subrev_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fneg op:shufflevector op:vector.reduce.fadd pass:required right:GlobalISel right:gfx1200 stem:sub stem:subrev type:float type:vfloat use:fneg>shufflevector use:shufflevector>vector.reduce.fadd use:zero>vector.reduce.fadd wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16795460659341015345
; launch-arg: 00000000*3
; launch-arg: 00000000*64
; launch-arg: 00000000*3

define amdgpu_kernel void @k(<3 x float> %arg0, ptr addrspace(1) %out2, <3 x float> %a) {
entry:
  %v0 = fneg <3 x float> %a
  %v1 = shufflevector <3 x float> %arg0, <3 x float> %v0, <3 x i32> <i32 3, i32 3, i32 3>
  %v2 = call float @llvm.vector.reduce.fadd.v3f32(float 0.0, <3 x float> %v1)
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.vector.reduce.fadd.v3f32(float, <3 x float>)
