; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: select-equal-nan
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10945342500743253842
; launch-arg: 0000dd7f
; launch-arg: 00000000*4

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fcmp one float %arg0, 10.5
  %v1 = select i1 %v0, float %arg0, float 10.5
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

