; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: fract-pattern
; title: [AMDGPU] wrong code for floor on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_fract_f16 code:v_max_f16 code:v_min_f16 edit:v_floor_f16 edit:v_fract_f16 edit:v_min_f16 edit:v_sub_f16 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:floor op:fsub op:minimumnum op:minnum pass:amdgpu-codegenprepare right:-O0 stem:fract stem:max stem:min type:half use:floor>fsub use:fsub>minnum use:minimumnum>floor use:minimumnum>fsub use:zero>minimumnum wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1256700171753675702
; launch-arg: 00000000*4
; launch-arg: 00fc

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a) {
entry:
  %v0 = call half @llvm.minimumnum.f16(half %a, half 0.0)
  %v1 = call half @llvm.floor.f16(half %v0)
  %v2 = fsub half %v0, %v1
  %v3 = call half @llvm.minnum.f16(half %v2, half 0xH3BFF)
  store half %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.floor.f16(half)
declare half @llvm.minimumnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
