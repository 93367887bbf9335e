; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1036 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 6316cd1009
; title: [AMDGPU] block-placement miscompiles a loop
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/issues/112862
; signature: backend:amdgcn code:s_add_i32 code:s_and_b32 edit:s_cbranch_execnz edit:s_cbranch_execz fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:br op:loop op:phi op:trunc op:zext pass:block-placement right:-O0 right:SelectionDAG stem:add stem:and type:0 type:1 type:16 type:32 use:add>phi use:phi>zext use:trunc>add use:trunc>br use:trunc>phi
; launch-lanes: 1
; launch-seed: 15269299694195256300
; launch-arg: 0100
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(i16 %arg0, ptr addrspace(1) %out4, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %a to i1
  br label %bb1
bb1:
  %v3 = trunc i16 %arg0 to i1
  br i1 %v3, label %bb3, label %bb2
bb2:
  %v5 = add i1 %v1, true
  %v6 = trunc i32 %v0 to i1
  br i1 %v6, label %bb1, label %bb3
bb3:
  %v8 = phi i1 [ %v1, %bb1 ], [ %v5, %bb2 ]
  %v9 = zext i1 %v8 to i32
  store i32 %v9, ptr addrspace(1) %out4, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
