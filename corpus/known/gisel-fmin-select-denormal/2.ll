; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1103 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-fmin-select-denormal
; title: [AMDGPU][GlobalISel] wrong code for vector.reduce.fmax on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cmp_gt_f32 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:nnan op:vector.reduce.fmax pass:required right:SelectionDAG stem:cmp stem:cndmask type:float
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13101943916441647193
; launch-arg: 00000000*64
; launch-arg: 00000000 a1000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x float> %a) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = call nnan float @llvm.vector.reduce.fmax.v2f32(<2 x float> %a)
  store float %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.vector.reduce.fmax.v2f32(<2 x float>)
