; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: select-equal-nan
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8108755906744513572
; launch-arg: 00000000*4
; launch-arg: 0000e37f

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fcmp one float %a, 0x3FC5BC02E0000000
  %v1 = select i1 %v0, float %a, float 0x3FC5BC02E0000000
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

