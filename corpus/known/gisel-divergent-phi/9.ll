; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-divergent-phi
; title: [AMDGPU][GlobalISel] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/112862
; signature: backend:amdgcn edit:v_add_co_ci_u32 edit:v_add_co_u32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:phi op:trunc pass:amdgpu-annotate-uniform right:SelectionDAG type:0 type:1 type:32 type:float use:trunc>br
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 11591552073113379469
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00680000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = trunc i32 %v0 to i1
  br i1 %v2, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v5 = phi float [ %a, %entry ], [ %b, %bb1 ]
  store float %v5, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
