; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: true16-fold-subreg
; title: [AMDGPU] si-fold-operands miscompiles copysign
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:v_and_b16 edit:s_add_i32 edit:v_and_b16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1100 op:add op:bitcast op:copysign op:fptrunc pass:si-fold-operands right:GlobalISel right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:and type:v32 type:vfloat use:add>bitcast use:bitcast>copysign use:copysign>fptrunc use:zero>copysign wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12750012912786403527
; launch-arg: 00000000*4
; launch-arg: 00000000*2
; launch-arg: 00000000 009d0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i32> %a, <2 x i32> %b) {
entry:
  %v0 = add <2 x i32> %a, %b
  %v1 = bitcast <2 x i32> %v0 to <2 x float>
  %v2 = call <2 x float> @llvm.copysign.v2f32(<2 x float> <float 0.0, float 0.0>, <2 x float> %v1)
  %v3 = fptrunc <2 x float> %v2 to <2 x half>
  store <2 x half> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x float> @llvm.copysign.v2f32(<2 x float>, <2 x float>)
