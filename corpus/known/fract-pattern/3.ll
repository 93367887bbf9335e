; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_fract_f16 edit:v_cmp_o_f16 edit:v_cndmask_b32 edit:v_floor_f16 edit:v_fract_f16 edit:v_min_f16 edit:v_sub_f16 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fcmp op:floor op:fsub op:minimumnum op:select pass:amdgpu-codegenprepare right:-O0 stem:fract type:half use:fcmp>select use:floor>fsub use:fsub>minimumnum use:minimumnum>select use:zero>fcmp wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16199767991155903132
; launch-arg: 00000000*32
; launch-arg: 007c

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a) {
entry:
  %v0 = fcmp ord half %a, 0.0
  %v1 = call half @llvm.floor.f16(half %a)
  %v2 = fsub half %a, %v1
  %v3 = call half @llvm.minimumnum.f16(half %v2, half 0xH3BFF)
  %v4 = select i1 %v0, half %v3, half %a
  store half %v4, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.floor.f16(half)
declare half @llvm.minimumnum.f16(half, half)
