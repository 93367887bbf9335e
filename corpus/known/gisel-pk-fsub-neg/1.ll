; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-pk-fsub-neg
; title: [AMDGPU][GlobalISel] wrong code for fsub on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pk_add_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fneg op:fsub op:shufflevector pass:required right:SelectionDAG stem:pk type:vhalf use:fneg>shufflevector use:shufflevector>fsub
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18073151672571427028
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: e3000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a, <2 x half> %b, <2 x half> %c) {
entry:
  %v0 = fneg <2 x half> %b
  %v1 = shufflevector <2 x half> %a, <2 x half> %v0, <2 x i32> <i32 2, i32 2>
  %v2 = fsub <2 x half> %c, %v1
  store <2 x half> %v2, ptr addrspace(1) %out2, align 4
  ret void
}

