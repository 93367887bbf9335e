; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: mbcnt-known-bits
; title: [AMDGPU][GlobalISel] wrong code for mbcnt
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:v_mbcnt_lo_u32_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:and op:mbcnt.lo pass:required right:SelectionDAG stem:mbcnt type:32 use:mbcnt.lo>and
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18150859261482740354
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000040

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.mbcnt.lo(i32 %arg0, i32 %a)
  %v2 = and i32 %v1, 255
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v2, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.mbcnt.lo(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
