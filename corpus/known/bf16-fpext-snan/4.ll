; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1153 -O2 < %s
; wavefuzz-format: 2
; id: bf16-fpext-snan
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshl_b32 code:v_cmp_ngt_f32 code:v_cndmask_b32 code:v_max_f32 code:v_min_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:and op:fcmp op:fpext op:zext pass:required right:gfx1200 stem:cmp stem:cndmask stem:lshl stem:max stem:min type:1 type:32 type:float use:and>zext use:fcmp>and use:fpext>fcmp
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10634366190869663805
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: a07f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, bfloat %b) {
entry:
  %v0 = fcmp uge float %a, 0x47EFFFFFE0000000
  %v1 = fpext bfloat %b to float
  %v2 = fcmp uge float %v1, 0x47EFFFFFE0000000
  %v3 = and i1 %v0, %v2
  %v4 = zext i1 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

