; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: aae3646d91
; title: [AMDGPU] wrong code for a switch
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pk_add_u16 edit:s_lshr_b64 edit:v_lshrrev_b64 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:br op:phi op:switch pass:amdgpu-codegenprepare right:-O0 stem:pk type:0 type:16 type:v16 use:add>phi
; launch-lanes: 1
; launch-seed: 16822279183061279392
; launch-arg: 00000000 0000
; launch-arg: 00000000 0000
; launch-arg: 0d000000 0000
; launch-arg: 0400
; launch-arg: 00000000*4
; launch-arg: 00000000*4

define amdgpu_kernel void @k(<3 x i16> %arg0, <3 x i16> %c, <3 x i16> %d, i16 %b, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = add <3 x i16> %arg0, %d
  switch i16 %b, label %bb4 [
    i16 0, label %bb1
    i16 1, label %bb2
    i16 2, label %bb3
    i16 3, label %bb1
    i16 4, label %bb2
  ]
bb1:
  store <3 x i16> %c, ptr addrspace(1) %out3, align 8
  br label %bb2
bb2:
  br label %bb4
bb3:
  br label %bb4
bb4:
  %v6 = phi <3 x i16> [ %v0, %entry ], [ %arg0, %bb2 ], [ <i16 0, i16 0, i16 0>, %bb3 ]
  store <3 x i16> %v6, ptr addrspace(1) %out2, align 8
  ret void
}

