; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 62e1d30cf1
; title: [AMDGPU] wrong code for a subtraction over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204502
; signature: backend:amdgcn code:v_subb_co_u32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:extractvalue op:shl op:usub.with.overflow pass:required right:GlobalISel stem:subb type:128 use:shl>usub.with.overflow use:usub.with.overflow>extractvalue
; launch-lanes: 3
; launch-seed: 1933628285067174197
; launch-arg: 00000000*256
; launch-arg: 00000000*256
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i128 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %x, i32 %v0
  %v2 = load i128, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr [4 x i32], ptr addrspace(1) %out2, i32 %v0
  %v4 = shl i128 %v2, 64
  %v5 = call { i128, i1 } @llvm.usub.with.overflow.i128(i128 %v4, i128 %b)
  %v6 = extractvalue { i128, i1 } %v5, 0
  store i128 %v6, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare { i128, i1 } @llvm.usub.with.overflow.i128(i128, i128)
