; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: set-inactive-readlane
; title: [AMDGPU] amdgpu-uniform-intrinsic-combine miscompiles whole-wave code
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_or_saveexec_b64 code:v_cndmask_b32 edit:s_mov_b64 edit:s_or_saveexec_b64 edit:v_readlane_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:readlane op:set.inactive op:strict.wwm pass:amdgpu-uniform-intrinsic-combine stem:cndmask stem:or type:32 use:readlane>strict.wwm use:set.inactive>readlane
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12471235492605360099
; launch-arg: 00000000*96
; launch-arg: df000000
; launch-arg: 27000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = call i32 @llvm.amdgcn.set.inactive.i32(i32 %a, i32 0)
  %v3 = call i32 @llvm.amdgcn.readlane(i32 %v2, i32 %b)
  %v4 = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %v3)
  store i32 %v4, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.readlane(i32, i32)
declare i32 @llvm.amdgcn.set.inactive.i32(i32, i32)
declare i32 @llvm.amdgcn.strict.wwm.i32(i32)
declare i32 @llvm.amdgcn.workitem.id.x()
