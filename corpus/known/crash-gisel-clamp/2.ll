; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: crash-gisel-clamp
; title: [AMDGPU][GlobalISel] crash in AMDGPURegBankCombiner: segmentation fault
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_AMDGPURegBankCombiner_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = fadd float %a, %b
  %v1 = fneg float %v0
  %v2 = call float @llvm.maxnum.f32(float %v1, float 0.0)
  %v3 = call float @llvm.minnum.f32(float %v2, float 1.0)
  store float %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
