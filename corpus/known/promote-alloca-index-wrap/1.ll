; RUN: llc -mtriple=amdgcn -mcpu=gfx900 < %s
; wavefuzz-format: 2
; id: promote-alloca-index-wrap
; title: [AMDGPU] wrong code for a private array
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_cmp_eq_u32 code:s_cselect_b32 edit:s_cmp_eq_u32 edit:s_cselect_b32 edit:s_set_gpr_idx_off edit:s_set_gpr_idx_on fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:alloca pass:amdgpu-isel right:-O0 space:5 stem:cmp stem:cselect type:32
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17502993675544019453
; launch-arg: 01000080
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @vector_read_alloca_multiuse(i32 %index, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = alloca [4 x i32], align 4, addrspace(5)
  %v1 = getelementptr i32, ptr addrspace(5) %v0, i32 1
  store i32 %a, ptr addrspace(5) %v1, align 4
  %v3 = getelementptr i32, ptr addrspace(5) %v0, i32 %index
  %v4 = load i32, ptr addrspace(5) %v3, align 4
  store i32 %v4, ptr addrspace(1) %out2, align 4
  ret void
}

