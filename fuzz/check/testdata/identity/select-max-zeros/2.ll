; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: select-max-zeros
; title: [AMDGPU] wrong code for a float compare on double
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16274048882414397950
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, double %a, double %b) {
entry:
  %v0 = fcmp nnan ogt double %a, %b
  %v1 = select i1 %v0, double %b, double %a
  store double %v1, ptr addrspace(1) %out2, align 8
  ret void
}

