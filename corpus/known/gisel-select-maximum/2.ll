; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-select-maximum
; title: [AMDGPU][GlobalISel] wrong code for a float compare on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_maximum_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1200 op:fcmp op:select pass:required right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx900 right:gfx950 stem:maximum type:half use:fcmp>select wrong:quieted
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7023269019886362731
; launch-arg: 00000000*32
; launch-arg: 00fd

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a) {
entry:
  %v0 = fcmp ole half %a, 0xHB7FF
  %v1 = select i1 %v0, half 0xHB7FF, half %a
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

