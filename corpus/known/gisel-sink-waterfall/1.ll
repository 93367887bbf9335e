; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx9-4-generic -global-isel -amdgpu-use-divergent-register-indexing -O2 < %s
; wavefuzz-format: 2
; id: gisel-sink-waterfall
; title: [AMDGPU] machine-sink miscompiles a vector element
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-amdgpu-use-divergent-register-indexing op:extractelement pass:machine-sink right:-O0 right:SelectionDAG type:32
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13365277973459297707
; launch-arg: 00000080 00000000*2
; launch-arg: 00000000*64

define amdgpu_kernel void @k(<3 x i32> %a, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = extractelement <3 x i32> %a, i32 %v0
  store i32 %v2, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
