; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1012 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1012 -O2
; wavefuzz-format: 2
; id: opt-fmul-legacy
; title: [AMDGPU] instcombine miscompiles fmul.legacy
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17695914634797219742
; launch-arg: 00000000*64
; launch-arg: 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = call float @llvm.amdgcn.fmul.legacy(float %a, float 1.0)
  store float %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.amdgcn.fmul.legacy(float, float)
