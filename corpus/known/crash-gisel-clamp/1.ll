; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx10-3-generic -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: crash-gisel-clamp
; title: [AMDGPU][GlobalISel] crash in AMDGPURegBankCombiner: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPURegBankCombiner_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fadd float %a, %b
  %v1 = call float @llvm.fabs.f32(float %v0)
  %v2 = call float @llvm.maximumnum.f32(float 0.0, float %v1)
  %v3 = call float @llvm.minimumnum.f32(float 1.0, float %v2)
  store float %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.fabs.f32(float)
declare float @llvm.maximumnum.f32(float, float)
declare float @llvm.minimumnum.f32(float, float)
