; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2
; wavefuzz-format: 2
; id: opt-select-negative-zero
; title: [AMDGPU] instcombine miscompiles a float compare
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:s_and_b64 code:s_cselect_b32 code:s_lshl_b32 code:v_cmp_gt_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:fcmp op:fpext op:select op:zext pass:instcombine stem:and stem:cmp stem:cselect stem:lshl type:16 type:float use:fcmp>select use:fcmp>zext use:fpext>fcmp use:fpext>select use:zero>fcmp use:zero>select wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2856816617693568606
; launch-arg: 00000000*4
; launch-arg: 0080

define amdgpu_kernel void @k(ptr addrspace(1) %out, bfloat %a) {
entry:
  %v0 = fpext bfloat %a to float
  %v1 = fcmp ult float %v0, 0.0
  %v2 = select i1 %v1, float 0.0, float %v0
  %v3 = zext i1 %v1 to i16
  store i16 %v3, ptr addrspace(1) %out, align 1
  store float %v2, ptr addrspace(1) %out, align 4
  ret void
}

