; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-pk-fsub-neg
; title: [AMDGPU][GlobalISel] wrong code for fadd on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pk_add_f16 edit:v_and_b32 edit:v_and_or_b32 edit:v_xor_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fadd op:fneg op:insertelement op:shufflevector pass:load-store-vectorizer right:-O0 right:SelectionDAG stem:pk type:half type:vhalf use:fneg>fadd use:fneg>insertelement use:insertelement>shufflevector use:shufflevector>fneg wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9009545399319794368
; launch-arg: 00000000*64
; launch-arg: 0000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, half %a, <2 x half> %b, <2 x half> %c) {
entry:
  %v0 = fneg half %a
  %v1 = insertelement <2 x half> %c, half %v0, i32 0
  %v2 = shufflevector <2 x half> %v1, <2 x half> %b, <2 x i32> <i32 0, i32 0>
  %v3 = fneg <2 x half> %v2
  %v4 = fadd <2 x half> %v3, %v3
  store <2 x half> %v4, ptr addrspace(1) %out, align 4
  ret void
}

