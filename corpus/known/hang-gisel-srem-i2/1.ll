; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 -global-isel -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: 1cd53a0bae
; title: [AMDGPU][GlobalISel] crash in AMDGPUPreLegalizerCombiner: ran out of time
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPUPreLegalizerCombiner_ran_out_of_time

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i2
  %v1 = srem i2 %v0, 1
  %v2 = zext i2 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

