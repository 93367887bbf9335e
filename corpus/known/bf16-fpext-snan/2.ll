; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: bf16-fpext-snan
; title: [AMDGPU] wrong code for minimumnum on <4 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshl_b32 code:v_max_f32 code:v_min_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fpext op:minimumnum pass:required right:gfx1200 stem:lshl stem:max stem:min type:vfloat use:fpext>minimumnum wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15204663161424001537
; launch-arg: 00000000*256
; launch-arg: 00000000 81ff0000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <4 x bfloat> %a, <4 x float> %b) {
entry:
  %v0 = fpext <4 x bfloat> %a to <4 x float>
  %v1 = call <4 x float> @llvm.minimumnum.v4f32(<4 x float> %v0, <4 x float> %b)
  store <4 x float> %v1, ptr addrspace(1) %out2, align 16
  ret void
}

declare <4 x float> @llvm.minimumnum.v4f32(<4 x float>, <4 x float>)
