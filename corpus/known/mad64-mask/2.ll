; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 1
; id: f3e04ffbf5
; title: [AMDGPU] wrong code for a multiply over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198729
; signature: backend:amdgcn code:v_and_b32 code:v_mad_u64_u32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:mul op:trunc op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:and stem:mad type:32 type:64 use:mul>add use:trunc>zext use:zext>add use:zext>mul
; launch-lanes: 1
; launch-seed: 8615166723686715560
; launch-arg: 00000000*128
; launch-arg: 000000f3 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = trunc i32 %v2 to i24
  %v5 = zext i24 %v4 to i64
  %v6 = mul i64 %v5, %v5
  %v7 = add i64 %v6, %v5
  store i64 %v7, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
