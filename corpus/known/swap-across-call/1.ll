; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: swap-across-call
; title: [AMDGPU] si-shrink-instructions miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_swap_b32 edit:v_swap_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:call op:loop op:phi op:trunc pass:si-shrink-instructions right:-O0 stem:swap type:0 type:1 type:32 type:64 use:phi>phi use:phi>trunc use:trunc>br
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17943664304590385004
; launch-arg: 00000000*512
; launch-arg: fe000000 00000000*3
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: ff000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, ptr addrspace(1) %out3, i32 %a, i32 %b, i32 %d) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = load i32, ptr addrspace(1) %x, align 2
  %v2 = getelementptr [8 x i32], ptr addrspace(1) %out2, i32 %v0
  br label %bb1
bb1:
  %v4 = phi i32 [ %d, %entry ], [ %a, %bb1 ]
  %v5 = phi i32 [ %v1, %entry ], [ %v6, %bb1 ]
  %v6 = phi i32 [ %b, %entry ], [ %v5, %bb1 ]
  call void @f2(ptr addrspace(1) %v2)
  %v8 = trunc i32 %v4 to i1
  br i1 %v8, label %bb1, label %bb2
bb2:
  store i32 %v6, ptr addrspace(1) %out3, align 2
  ret void
}

define void @f2(ptr addrspace(1) %arg0) noinline {
entry:
  store <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, ptr addrspace(1) %arg0, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
