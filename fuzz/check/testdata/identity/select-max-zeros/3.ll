; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: select-max-zeros
; title: [AMDGPU] wrong code for a float compare on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13040011712794069501
; launch-arg: 00000000*64
; launch-arg: 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a) {
entry:
  %v0 = fcmp olt float %a, 0.0
  %v1 = select nnan i1 %v0, float 0.0, float %a
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

