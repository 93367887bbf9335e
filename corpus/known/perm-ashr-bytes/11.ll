; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: c0f7bf92de
; title: [AMDGPU] wrong code for a private array
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; signature: backend:amdgcn code:v_perm_b32 edit:v_ashrrev_i32 edit:v_lshl_or_b32 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:alloca op:or op:sext op:shl pass:amdgpu-isel right:-O0 right:GlobalISel space:5 stem:perm type:32 use:sext>or use:shl>or
; launch-lanes: 1
; launch-seed: 5275632736519125080
; launch-arg: 00000000 00ff0000 00000000*510
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %in, i32 %b, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out3, i32 %v0
  %v2 = alloca i64, align 16, addrspace(5)
  %v3 = getelementptr [8 x i32], ptr addrspace(1) %in, i32 %v0
  %v4 = getelementptr i8, ptr addrspace(1) %v3, i32 4
  %v5 = load i16, ptr addrspace(1) %v4, align 4
  %v6 = sext i16 %v5 to i32
  %v7 = getelementptr i8, ptr addrspace(1) %v3, i32 2
  %v8 = load i16, ptr addrspace(1) %v7, align 2
  %v9 = shl i32 %b, 16
  %v10 = or i32 %v6, %v9
  store i16 %v8, ptr addrspace(5) %v2, align 2
  store i32 %v10, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
