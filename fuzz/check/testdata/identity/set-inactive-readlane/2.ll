; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: set-inactive-readlane
; title: [AMDGPU] amdgpu-uniform-intrinsic-combine miscompiles whole-wave code
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15741048052991304335
; launch-arg: 00000080
; launch-arg: 00000000*100
; launch-arg: 0d000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out, i32 %v0
  %v2 = call i32 @llvm.amdgcn.set.inactive.i32(i32 %arg0, i32 0)
  %v3 = call i32 @llvm.amdgcn.readlane(i32 %v2, i32 %a)
  %v4 = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %v3)
  store i32 %v4, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.readlane(i32, i32)
declare i32 @llvm.amdgcn.set.inactive.i32(i32, i32)
declare i32 @llvm.amdgcn.strict.wwm.i32(i32)
declare i32 @llvm.amdgcn.workitem.id.x()
