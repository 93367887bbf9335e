; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 5729bcbb9d
; title: [AMDGPU][GlobalISel] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/215457
; signature: backend:amdgcn code:v_bfe_u32 code:v_lshrrev_b64 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:shl op:udiv pass:required right:SelectionDAG stem:bfe stem:lshrrev type:64 use:shl>udiv
; launch-lanes: 1
; launch-seed: 18391506183078193246
; launch-arg: 00000000*64
; launch-arg: 000000de 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = shl i64 %v2, 1
  %v5 = udiv i64 %v4, 4294967296
  store i64 %v5, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
