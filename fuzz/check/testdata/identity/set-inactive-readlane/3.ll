; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: set-inactive-readlane
; title: [AMDGPU] amdgpu-uniform-intrinsic-combine miscompiles whole-wave code
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14643639700043788663
; launch-arg: 00000080
; launch-arg: 00000000*70
; launch-arg: 26000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.set.inactive.i32(i32 %arg0, i32 0)
  %v1 = call i32 @llvm.amdgcn.readlane(i32 %v0, i32 %a)
  %v2 = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %v1)
  store i32 %v2, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.readlane(i32, i32)
declare i32 @llvm.amdgcn.set.inactive.i32(i32, i32)
declare i32 @llvm.amdgcn.strict.wwm.i32(i32)
