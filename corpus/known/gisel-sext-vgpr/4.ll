; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 91046ab334
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfe_i32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sext op:trunc pass:required right:SelectionDAG stem:bfe type:64 use:trunc>sext
; launch-lanes: 1
; launch-seed: 6112467000879199652
; launch-arg: fe000000 00000000*127
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %x, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v3 = load i64, ptr addrspace(1) %v2, align 8
  %v4 = trunc i64 %v3 to i48
  %v5 = sext i48 %v4 to i64
  store i64 %v5, ptr addrspace(1) %v1, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
