; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: 2f51c40ca6
; title: [AMDGPU][GlobalISel] wrong code for a shift over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/215457
; signature: backend:amdgcn code:v_bfe_u32 code:v_lshrrev_b64 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:lshr op:trunc op:zext pass:required right:SelectionDAG stem:bfe stem:lshrrev type:64 use:lshr>trunc use:trunc>zext
; launch-lanes: 1
; launch-seed: 8122392108622362061
; launch-arg: 00000000*128
; launch-arg: a1000000 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out3, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = lshr i64 %v2, 1
  %v4 = trunc i64 %v3 to i32
  %v5 = zext i32 %v4 to i64
  store i64 %v5, ptr addrspace(1) %out3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
