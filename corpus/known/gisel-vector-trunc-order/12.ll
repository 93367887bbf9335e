; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx11-generic -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for fadd on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:global_load_d16_b16 edit:global_load_d16_hi_b16 edit:v_and_b32 edit:v_lshlrev_b32 edit:v_lshrrev_b32 edit:v_mov_b16 edit:v_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fadd op:insertelement op:shufflevector pass:load-store-vectorizer right:-O0 right:SelectionDAG type:half type:vhalf use:fadd>insertelement use:insertelement>insertelement use:insertelement>shufflevector
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6877772062334962169
; launch-arg: a4000000 00000000*3
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, ptr addrspace(1) %out3, <2 x half> %a, i32 %b, i32 %c, <2 x half> %d, <2 x half> %a2) {
entry:
  %v0 = load half, ptr addrspace(1) %in, align 2
  %v1 = getelementptr i8, ptr addrspace(1) %in, i32 2
  %v2 = load half, ptr addrspace(1) %v1, align 2
  %v3 = fadd half %v0, %v2
  %v4 = insertelement <2 x half> %a, half %v3, i32 %c
  %v5 = getelementptr i8, ptr addrspace(1) %in, i32 4
  %v6 = load half, ptr addrspace(1) %v5, align 2
  %v7 = getelementptr i8, ptr addrspace(1) %in, i32 6
  %v8 = load half, ptr addrspace(1) %v7, align 2
  %v9 = insertelement <2 x half> %v4, half %v8, i32 %b
  %v10 = insertelement <2 x half> %a2, half %v6, i32 0
  %v11 = shufflevector <2 x half> %v10, <2 x half> %d, <2 x i32> <i32 0, i32 0>
  store <2 x half> %v9, ptr addrspace(1) %out2, align 4
  store <2 x half> %v11, ptr addrspace(1) %out3, align 4
  ret void
}

