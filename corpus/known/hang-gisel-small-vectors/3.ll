; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 9c1d84f299
; title: [AMDGPU][GlobalISel] crash in AMDGPUPostLegalizerCombiner: ran out of time
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_AMDGPUPostLegalizerCombiner_ran_out_of_time

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <4 x i8> %c) {
entry:
  %v0 = or <4 x i8> %c, <i8 1, i8 1, i8 1, i8 1>
  store <4 x i8> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

