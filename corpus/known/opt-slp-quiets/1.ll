; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2
; wavefuzz-format: 2
; id: opt-slp-quiets
; title: [AMDGPU] slp-vectorizer miscompiles fadd
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:s_pack_ll_b32_b16 code:v_pk_add_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:fadd op:insertelement pass:slp-vectorizer stem:pack stem:pk type:half type:vhalf use:fadd>insertelement use:insertelement>insertelement wrong:quieted
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14737775041116668656
; launch-arg: 00000000*3 01fc0000
; launch-arg: 00000000*64
; launch-arg: 0000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, half %a, <2 x half> %b) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %in, i32 12
  %v1 = load half, ptr addrspace(1) %v0, align 2
  %v2 = insertelement <2 x half> %b, half %v1, i32 0
  %v3 = getelementptr i8, ptr addrspace(1) %in, i32 14
  %v4 = load half, ptr addrspace(1) %v3, align 2
  %v5 = fadd half %v4, %a
  %v6 = insertelement <2 x half> %v2, half %v5, i32 1
  store <2 x half> %v6, ptr addrspace(1) %out2, align 4
  ret void
}

