; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 91046ab334
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfe_i32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ashr op:shl pass:required right:SelectionDAG stem:bfe type:64 use:shl>ashr
; launch-lanes: 1
; launch-seed: 6056373174896610287
; launch-arg: 00000000*4
; launch-arg: ff000000 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out4, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = shl i64 %v2, 1
  %v4 = ashr i64 %v3, 1
  store i64 %v4, ptr addrspace(1) %out4, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
