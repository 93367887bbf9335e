; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-select-maximum
; title: [AMDGPU][GlobalISel] wrong code for a float compare on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pk_maximum_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 fails:gfx1200 op:fcmp op:select pass:required right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 stem:pk type:vhalf use:fcmp>select wrong:quieted
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12943085882221958073
; launch-arg: 00000000*64
; launch-arg: 01fc0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = fcmp ugt <2 x half> %a, <half 4.0, half 488.5>
  %v1 = select <2 x i1> %v0, <2 x half> %a, <2 x half> <half 4.0, half 488.5>
  store <2 x half> %v1, ptr addrspace(1) %out2, align 4
  ret void
}

