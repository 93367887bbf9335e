; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 73c4b47031
; title: [AMDGPU][GlobalISel] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/112862
; signature: backend:amdgcn edit:v_readfirstlane_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 op:br op:inverse.ballot op:phi pass:amdgpu-annotate-uniform right:-O0 right:SelectionDAG type:0 type:1 type:32 use:inverse.ballot>br
; launch-lanes: 1
; launch-seed: 7143364272925865113
; launch-arg: 00000000*32
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: ff000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = call i1 @llvm.amdgcn.inverse.ballot.i32(i32 %b)
  br i1 %v0, label %bb1, label %bb2
bb1:
  br label %bb2
bb2:
  %v3 = phi i32 [ %a, %entry ], [ %c, %bb1 ]
  store i32 %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare i1 @llvm.amdgcn.inverse.ballot.i32(i32)
