; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: bf16-fpext-snan
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshl_b32 code:v_cmp_le_f32 code:v_cndmask_b32 code:v_max_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fcmp op:fpext op:or op:zext pass:required right:gfx1200 stem:cmp stem:cndmask stem:lshl stem:max type:1 type:8 type:float use:fcmp>or use:fpext>fcmp use:or>zext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1398581004969429058
; launch-arg: 00000000
; launch-arg: bbff
; launch-arg: 00000000*16
; launch-arg: 00000000

define amdgpu_kernel void @k(float %arg0, bfloat %arg1, ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fpext bfloat %arg1 to float
  %v1 = fcmp oge float %v0, %arg0
  %v2 = fcmp oge float %a, %arg0
  %v3 = or i1 %v1, %v2
  %v4 = zext i1 %v3 to i8
  store i8 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

