; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 3c6239e4df
; title: [AMDGPU][GlobalISel] wrong code for a shuffle
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_lshl_or_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:shufflevector pass:required right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:lshl type:v16
; launch-lanes: 1
; launch-seed: 10299050478439399654
; launch-arg: 00000000*64
; launch-arg: 8e000000 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x i16>, ptr addrspace(1) %v1, align 4
  %v3 = shufflevector <2 x i16> %v2, <2 x i16> <i16 0, i16 0>, <2 x i32> <i32 3, i32 1>
  store <2 x i16> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
