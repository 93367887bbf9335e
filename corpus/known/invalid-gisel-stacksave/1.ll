; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 -global-isel -verify-machineinstrs < %s
; wavefuzz-format: 2
; id: invalid-gisel-stacksave
; title: [AMDGPU][GlobalISel] invalid: Using an undefined physical register
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Using_an_undefined_physical_register

define amdgpu_kernel void @k() {
entry:
  %v0 = call ptr addrspace(5) @llvm.stacksave.p5()
  ret void
}

declare ptr addrspace(5) @llvm.stacksave.p5()
