; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_u32 code:s_bfe_i64 code:v_cmp_lt_i64 code:v_cndmask_b32 edit:s_add_u32 edit:s_addc_u32 edit:s_bfe_i64 edit:s_cmp_lg_u32 edit:s_cselect_b32 edit:v_add_co_u32 edit:v_bfe_i32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:extractvalue op:sadd.with.overflow op:trunc op:zext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1200 stem:add stem:bfe stem:cmp stem:cndmask type:32 type:64 type:odd use:extractvalue>zext use:sadd.with.overflow>extractvalue use:trunc>sadd.with.overflow
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 800182323829924022
; launch-arg: 00000000*4
; launch-arg: 00000000 004e0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %b) {
entry:
  %v0 = trunc i64 %b to i48
  %v1 = call { i48, i1 } @llvm.sadd.with.overflow.i48(i48 1, i48 %v0)
  %v2 = extractvalue { i48, i1 } %v1, 1
  %v3 = zext i1 %v2 to i32
  store i32 %v3, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i48, i1 } @llvm.sadd.with.overflow.i48(i48, i48)
