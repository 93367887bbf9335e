; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-select-maximum
; title: [AMDGPU][GlobalISel] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10476012996202023399
; launch-arg: 00000000*4
; launch-arg: 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %d) {
entry:
  %v0 = fcmp oge float %d, 0.0
  %v1 = select i1 %v0, float 0.0, float %d
  store float %v1, ptr addrspace(1) %out2, align 2
  ret void
}

