; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: crash-gisel-byte-vector
; title: [AMDGPU][GlobalISel] crash in AMDGPUPostLegalizerCombiner: segmentation fault
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_AMDGPUPostLegalizerCombiner_segmentation_fault

define amdgpu_kernel void @k(<8 x i8> %a, ptr addrspace(1) %out2) {
entry:
  %v0 = bitcast <8 x i8> %a to i64
  store i64 %v0, ptr addrspace(1) %out2, align 8
  ret void
}

