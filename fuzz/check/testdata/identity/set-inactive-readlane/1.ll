; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: set-inactive-readlane
; title: [AMDGPU] amdgpu-uniform-intrinsic-combine miscompiles whole-wave code
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4698324304412613493
; launch-arg: 02000000
; launch-arg: 00000000*64
; launch-arg: 09000000

define amdgpu_kernel void @k(i32 %a, ptr addrspace(1) %out, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.set.inactive.i32(i32 %a, i32 0)
  %v1 = call i32 @llvm.amdgcn.readlane(i32 %v0, i32 %b)
  %v2 = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %v1)
  store i32 %v2, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.readlane(i32, i32)
declare i32 @llvm.amdgcn.set.inactive.i32(i32, i32)
declare i32 @llvm.amdgcn.strict.wwm.i32(i32)
