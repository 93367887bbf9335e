; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: opt-is-shared-null
; title: [AMDGPU] infer-address-spaces miscompiles a choice of addresses
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn edit:s_cmp_eq_u32 edit:s_cselect_b64 edit:s_lshr_b64 edit:s_mov_b64 edit:v_cndmask_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:alloca op:bitcast op:is.private op:select op:zext pass:infer-address-spaces right:-O0 type:32 type:64 use:alloca>bitcast use:bitcast>select use:is.private>zext use:select>is.private
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15021974504567566033
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = alloca [4 x i32], align 16, addrspace(5)
  %v1 = addrspacecast ptr addrspace(5) %v0 to ptr
  %v2 = select i1 false, ptr %v1, ptr null
  %v3 = call i1 @llvm.amdgcn.is.private(ptr %v2)
  %v4 = zext i1 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

declare i1 @llvm.amdgcn.is.private(ptr)
