; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 73c4b47031
; title: [AMDGPU][GlobalISel] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/112862
; signature: backend:amdgcn edit:v_add_co_u32 edit:v_addc_co_u32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:phi op:trunc pass:amdgpu-annotate-uniform right:SelectionDAG type:0 type:1 type:32 use:trunc>br
; launch-lanes: 2
; launch-seed: 3865783213711482097
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: ba000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  br i1 %v1, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v5 = phi i32 [ %b, %entry ], [ %a, %bb1 ]
  store i32 %v5, ptr addrspace(1) %v2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
