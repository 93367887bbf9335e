; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2
; wavefuzz-format: 2
; id: opt-readfirstlane-sunk
; title: [AMDGPU] instcombine miscompiles a read or write of one lane
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:v_readfirstlane_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:br op:extractelement op:readfirstlane op:trunc pass:instcombine stem:readfirstlane type:1 type:32 type:v32 use:readfirstlane>extractelement use:trunc>br
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 2637882654379410108
; launch-arg: 00000000*4
; launch-arg: 0a000000 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x i32>, ptr addrspace(1) %v1, align 4
  %v3 = call <2 x i32> @llvm.amdgcn.readfirstlane.v2i32(<2 x i32> %v2)
  %v4 = trunc i32 %v0 to i1
  br i1 %v4, label %bb1, label %bb2
bb1:
  %v6 = extractelement <2 x i32> %v3, i32 0
  store i32 %v6, ptr addrspace(1) %out2, align 2
  ret void
bb2:
  ret void
}

declare <2 x i32> @llvm.amdgcn.readfirstlane.v2i32(<2 x i32>)
declare i32 @llvm.amdgcn.workitem.id.x()
