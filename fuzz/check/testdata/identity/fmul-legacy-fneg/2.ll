; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: fmul-legacy-fneg
; title: [AMDGPU] wrong code for fmul.legacy on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10304583414348538948
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.amdgcn.fmul.legacy(float %a, float %b)
  %v1 = fneg float %v0
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.amdgcn.fmul.legacy(float, float)
