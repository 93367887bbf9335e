; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1035 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: promote-alloca-is-shared
; title: [AMDGPU] amdgpu-promote-alloca miscompiles a choice of addresses
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn edit:s_add_u32 edit:s_addc_u32 edit:s_lshr_b32 edit:s_lshr_b64 edit:s_mov_b64 edit:s_mul_i32 edit:v_add_lshl_u32 edit:v_mad_u64_u32 edit:v_mul_lo_u32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:alloca op:bitcast op:is.shared op:select op:zext pass:amdgpu-promote-alloca right:-O0 type:32 type:64 use:alloca>bitcast use:bitcast>select use:is.shared>zext use:select>is.shared
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4431163446975961891
; launch-arg: 00000000*4
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %out2) {
entry:
  %v0 = alloca [4 x i32], align 16, addrspace(5)
  %v1 = addrspacecast ptr addrspace(5) %v0 to ptr
  %v2 = addrspacecast ptr addrspace(1) %out to ptr
  %v3 = select i1 true, ptr %v1, ptr %v2
  %v4 = call i1 @llvm.amdgcn.is.shared(ptr %v3)
  %v5 = zext i1 %v4 to i32
  store i32 %v5, ptr addrspace(1) %out2, align 1
  ret void
}

declare i1 @llvm.amdgcn.is.shared(ptr)
