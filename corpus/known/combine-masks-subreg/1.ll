; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: dbaabc0789
; title: [AMDGPU] si-fold-operands miscompiles a branch
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_or_b32 edit:s_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:br op:or op:trunc pass:si-fold-operands right:-O0 right:SelectionDAG stem:or type:0 type:1 type:32 use:or>or use:trunc>br
; launch-lanes: 1
; launch-seed: 230052598265844276
; launch-arg: 00000000
; launch-arg: ff000000
; launch-arg: 00000000*4
; launch-arg: 00000000*32

define amdgpu_kernel void @k(i32 %arg0, i32 %a, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  br i1 %v1, label %bb1, label %bb2
bb1:
  store i32 %v0, ptr addrspace(1) %out3, align 4
  br label %bb2
bb2:
  %v5 = or i32 %a, %arg0
  %v6 = or i32 1, %arg0
  %v7 = or i32 %v5, %v6
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
