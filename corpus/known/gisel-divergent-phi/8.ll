; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-divergent-phi
; title: [AMDGPU][GlobalISel] wrong code for a phi
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/112862
; signature: backend:amdgcn edit:s_and_b32 edit:s_branch edit:s_cbranch_execz edit:s_or_saveexec_b32 edit:s_xor_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:call op:phi pass:codegenprepare right:-O0 right:SelectionDAG type:0 type:1 type:32 type:64
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 35278780893633791
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  call void @f1(ptr addrspace(1) %out, i1 true)
  ret void
}

define internal void @f1(ptr addrspace(1) %arg0, i1 %arg1) noinline {
entry:
  br i1 %arg1, label %bb1, label %bb2
bb1:
  br label %bb3
bb2:
  br label %bb3
bb3:
  %v3 = phi i32 [ 1, %bb1 ], [ 0, %bb2 ]
  store i32 %v3, ptr addrspace(1) %arg0, align 2
  ret void
}

