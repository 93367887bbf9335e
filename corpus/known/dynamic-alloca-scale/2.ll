; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: dynamic-alloca-scale
; title: [AMDGPU] wrong code for a dynamic alloca
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:ds_write_b16 code:s_add_i32 code:s_add_u32 code:s_addc_u32 code:s_and_b32 code:s_lshl1_add_u32 code:s_lshl_b32 code:s_lshr_b32 code:s_mul_i32 code:v_add_lshl_u32 code:v_mad_u32_u24 code:v_mul_lo_u32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx900 op:alloca pass:required space:5 stem:add stem:addc stem:and stem:lshl stem:lshl1 stem:lshr stem:mad stem:mul type:32 wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6082359114926012983
; launch-arg: 00000000
; launch-arg: 01000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %d, i32 %a2, i32 %a) {
entry:
  %v0 = alloca [1040 x i32], align 16, addrspace(5)
  %v1 = alloca i16, align 2, addrspace(5)
  %v2 = alloca i16, i32 %a2, align 16, addrspace(5)
  %v3 = getelementptr i16, ptr addrspace(5) %v2, i32 %d
  %v4 = load i16, ptr addrspace(5) %v3, align 2
  store i16 %v4, ptr addrspace(5) %v1, align 2
  store i32 %a, ptr addrspace(5) %v0, align 4
  ret void
}

