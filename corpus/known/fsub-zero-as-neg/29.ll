; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fadd on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_f32 edit:s_or_b64 edit:v_add_f32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 op:bitcast op:fadd op:or pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1200 right:gfx950 stem:add type:64 type:vfloat use:bitcast>fadd use:fadd>fadd use:or>bitcast use:zero>fadd wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3632922703707694001
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = or i64 %a, -9223372036854775808
  %v1 = bitcast i64 %v0 to <2 x float>
  %v2 = fadd <2 x float> <float 0.0, float 0.0>, %v1
  %v3 = fadd <2 x float> %v2, %v2
  store <2 x float> %v3, ptr addrspace(1) %out2, align 8
  ret void
}

