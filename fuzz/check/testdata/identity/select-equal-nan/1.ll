; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: select-equal-nan
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 675331134966686263
; launch-arg: 00000000*4
; launch-arg: 010080ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fcmp one float %a, -40.0
  %v1 = select i1 %v0, float %a, float -40.0
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

