; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -verify-machineinstrs -O2 < %s
; wavefuzz-format: 2
; id: crash-gisel-mix-bus
; title: [AMDGPU][GlobalISel] invalid: VOP* instruction violates constant bus restriction
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_VOP*_instruction_violates_constant_bus_restriction

define amdgpu_kernel void @k(half %arg0, half %arg1, ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fneg half %arg1
  %v1 = fpext half %v0 to float
  %v2 = fneg half %arg0
  %v3 = fpext half %v2 to float
  %v4 = call float @llvm.fmuladd.f32(float %a, float %v1, float %v3)
  store float %v4, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.fmuladd.f32(float, float, float)
