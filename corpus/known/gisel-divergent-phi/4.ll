; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 1b383d0510
; title: [AMDGPU][GlobalISel] wrong code for a loop
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/112862
; signature: backend:amdgcn edit:v_add_co_u32 edit:v_addc_co_u32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:icmp op:loop op:phi pass:amdgpu-annotate-uniform right:-O0 right:SelectionDAG type:0 type:1 type:32 use:icmp>br use:phi>icmp
; launch-lanes: 2
; launch-seed: 10642370811244861452
; launch-arg: 01000000
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %b, ptr addrspace(1) %out, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out, i32 %v0
  br label %bb1
bb1:
  %v3 = phi i32 [ %a, %entry ], [ %b, %bb1 ]
  store i32 %v3, ptr addrspace(1) %v1, align 4
  %v5 = icmp eq i32 %v3, %v0
  br i1 %v5, label %bb1, label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
