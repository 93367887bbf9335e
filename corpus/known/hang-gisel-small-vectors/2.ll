; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 9c1d84f299
; title: [AMDGPU][GlobalISel] crash in AMDGPUPostLegalizerCombiner: ran out of time
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPUPostLegalizerCombiner_ran_out_of_time

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = or <2 x i16> %a, <i16 1, i16 1>
  %v1 = trunc <2 x i16> %v0 to <2 x i8>
  %v2 = sext <2 x i8> %v1 to <2 x i16>
  store <2 x i16> %v2, ptr addrspace(1) %out2, align 4
  ret void
}

