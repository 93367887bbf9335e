; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fpext on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1086753135056446413
; launch-arg: 0000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fsub half 0.0, %arg0
  %v1 = fpext half %v0 to float
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

