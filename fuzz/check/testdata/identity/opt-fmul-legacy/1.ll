; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -mattr=+wavefrontsize64 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64
; wavefuzz-format: 2
; id: opt-fmul-legacy
; title: [AMDGPU] instcombine miscompiles fmul.legacy
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12326610760426753270
; launch-arg: 00000080
; launch-arg: 00000000*64

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call float @llvm.amdgcn.fmul.legacy(float %arg0, float 1.0)
  store float %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.amdgcn.fmul.legacy(float, float)
