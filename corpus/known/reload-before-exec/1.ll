; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 < %s
; wavefuzz-format: 1
; id: ef5dcd47aa
; title: [AMDGPU] wrong code for a branch
; verdict: wrong-value
; found-with: 16.0.6
; signature: backend:amdgcn code:v_add_co_u32 code:v_addc_co_u32 code:v_lshlrev_b64 fails:-O0 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 op:br op:trunc pass:required right:-O2 right:GlobalISel stem:add stem:addc stem:lshlrev type:0 type:1 type:32 use:trunc>br
; launch-lanes: 2
; launch-seed: 15249851571234106588
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  br i1 %v1, label %bb2, label %bb1
bb1:
  br label %bb2
bb2:
  store i32 %v0, ptr addrspace(1) %v2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
