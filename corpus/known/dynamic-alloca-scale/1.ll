; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: dynamic-alloca-scale
; title: [AMDGPU] wrong code for a dynamic alloca
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_add_u32 code:s_addc_u32 code:s_and_b32 code:s_lshl2_add_u32 code:s_lshl_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx900 op:alloca pass:required space:5 stem:add stem:addc stem:and stem:lshl stem:lshl2 type:32 wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4247111703684689280
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 28000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = alloca [1040 x i32], align 16, addrspace(5)
  %v1 = alloca i8, i32 %b, align 1, addrspace(5)
  %v2 = getelementptr i32, ptr addrspace(5) %v1, i32 %a
  store i32 %c, ptr addrspace(5) %v0, align 4
  %v4 = load i32, ptr addrspace(5) %v2, align 1
  store i32 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

