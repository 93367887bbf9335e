; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 9faa961e69
; title: [AMDGPU][GlobalISel] wrong code for a vector element
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_and_not1_b32 code:s_lshl_b32 code:s_or_b32 edit:s_and_b32 edit:s_and_not1_b32 edit:s_lshl_b32 edit:s_or_b32 edit:v_and_b32 edit:v_and_or_b32 edit:v_lshlrev_b32 edit:v_mov_b16 edit:v_not_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:insertelement op:zext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:and stem:lshl stem:or type:v16 type:v32 use:insertelement>zext
; launch-lanes: 1
; launch-seed: 6725087259350575972
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: fe00
; launch-arg: 00000000

define amdgpu_kernel void @k(<2 x i16> %a, ptr addrspace(1) %out, i16 %b, i32 %c) {
entry:
  %v0 = insertelement <2 x i16> %a, i16 %b, i32 %c
  %v1 = zext <2 x i16> %v0 to <2 x i32>
  store <2 x i32> %v1, ptr addrspace(1) %out, align 8
  ret void
}

