; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: med3-nan
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 code:v_med3_f32 edit:v_max_f32 edit:v_med3_f32 edit:v_min_f32 edit:v_xor_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:fneg op:select pass:amdgpu-isel right:-O0 right:GlobalISel stem:max stem:med3 type:float use:fcmp>select use:select>fcmp use:select>fneg use:select>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6978171200143356120
; launch-arg: 00000000*256
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 0000c07f

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %b, float %c, float %d) {
entry:
  %v0 = fcmp ule float %d, -1.0
  %v1 = select i1 %v0, float -1.0, float %d
  %v2 = fcmp olt float %v1, 1.0
  %v3 = select i1 %v2, float %v1, float 1.0
  %v4 = fneg float %v3
  %v5 = getelementptr i8, ptr addrspace(1) %out, i32 4
  store float %c, ptr addrspace(1) %v5, align 4
  %v7 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store float %b, ptr addrspace(1) %v7, align 4
  store float %v4, ptr addrspace(1) %out, align 4
  ret void
}

