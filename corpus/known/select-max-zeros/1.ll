; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: select-max-zeros
; title: [AMDGPU] wrong code for a float compare on <3 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pk_max_f16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:nnan op:select pass:required right:GlobalISel stem:pk type:vhalf use:fcmp>select wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13593543849152536648
; launch-arg: 00000000*128
; launch-arg: 00000000 0000
; launch-arg: 00800000 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <3 x half> %a, <3 x half> %b) {
entry:
  %v0 = fcmp ogt <3 x half> %a, %b
  %v1 = select nnan <3 x i1> %v0, <3 x half> %a, <3 x half> %b
  store <3 x half> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

