; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: select-fneg-v2i32
; title: [AMDGPU] wrong code for a float's negation or magnitude on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_cmp_eq_u32 code:s_cselect_b32 edit:s_cselect_b32 edit:s_cselect_b64 edit:s_xor_b32 edit:v_cndmask_b32 edit:v_xor_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:bitcast op:fneg op:select op:trunc pass:amdgpu-isel right:-O0 right:GlobalISel stem:and stem:cmp stem:cselect type:v32 type:v8 type:vfloat use:bitcast>fneg use:select>bitcast use:trunc>select wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6428455115578652954
; launch-arg: 00000000*4
; launch-arg: 0000
; launch-arg: 00000000*2
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i8> %a, <2 x i32> %b, <2 x i32> %c) {
entry:
  %v0 = trunc <2 x i8> %a to <2 x i1>
  %v1 = select <2 x i1> %v0, <2 x i32> %b, <2 x i32> %c
  %v2 = bitcast <2 x i32> %v1 to <2 x float>
  %v3 = fneg <2 x float> %v2
  store <2 x float> %v3, ptr addrspace(1) %out2, align 8
  ret void
}

