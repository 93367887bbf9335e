; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: permlane-sink
; title: [AMDGPU] machine-sink miscompiles a branch
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 op:br op:permlane16 op:trunc pass:machine-sink right:-O0 type:1 type:32 use:trunc>br
; launch-group-size: 16
; launch-groups: 1
; launch-seed: 10856692976908621129
; launch-arg: 00000000
; launch-arg: 000000ff
; launch-arg: 00800000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, i32 %a, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %v0 to i1
  %v2 = call i32 @llvm.amdgcn.permlane16(i32 %arg0, i32 %a, i32 %a, i32 %arg1, i1 false, i1 false)
  br i1 %v1, label %bb1, label %bb2
bb1:
  ret void
bb2:
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.permlane16(i32, i32, i32, i32, i1, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
