; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_ashr_i32 code:s_bfe_i64 code:s_sub_u32 code:s_xor_b64 code:v_cmp_gt_i64 code:v_cmp_lt_i64 code:v_cndmask_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:extractvalue op:sext op:ssub.with.overflow pass:required right:-O0 right:SelectionDAG right:gfx1200 stem:ashr stem:bfe stem:cmp stem:cndmask stem:sub stem:xor type:32 type:odd use:extractvalue>sext use:sext>ssub.with.overflow use:ssub.with.overflow>extractvalue
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5675174590281007869
; launch-arg: 00000000*4
; launch-arg: 01000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a) {
entry:
  %v0 = sext i32 %a to i40
  %v1 = call { i40, i1 } @llvm.ssub.with.overflow.i40(i40 0, i40 %v0)
  %v2 = extractvalue { i40, i1 } %v1, 1
  %v3 = sext i1 %v2 to i32
  store i32 %v3, ptr addrspace(1) %out, align 1
  ret void
}

declare { i40, i1 } @llvm.ssub.with.overflow.i40(i40, i40)
