; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 9c1d84f299
; title: [AMDGPU][GlobalISel] crash in AMDGPUPostLegalizerCombiner: ran out of time
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPUPostLegalizerCombiner_ran_out_of_time

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i16> %a, <2 x i16> %b) {
entry:
  %v0 = call <2 x i16> @llvm.fshl.v2i16(<2 x i16> %a, <2 x i16> <i16 -8, i16 -8>, <2 x i16> <i16 1, i16 1>)
  %v1 = call <2 x i16> @llvm.fshl.v2i16(<2 x i16> %v0, <2 x i16> %b, <2 x i16> <i16 1, i16 1>)
  store <2 x i16> %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x i16> @llvm.fshl.v2i16(<2 x i16>, <2 x i16>, <2 x i16>)
