; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-clamp-high-half
; title: [AMDGPU] si-fold-operands miscompiles fmed3
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_lshl_or_b32 code:v_med3_f16 edit:v_max_f16 fails:-O2 fails:GlobalISel fails:gfx900 fails:gfx950 op:fmed3 op:maxnum op:minnum pass:si-fold-operands right:-O0 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 stem:lshl stem:lshr stem:med3 type:half use:fmed3>maxnum use:maxnum>minnum use:zero>maxnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16913847828033482119
; launch-arg: 00000000*8
; launch-arg: 0000
; launch-arg: 00000000
; launch-arg: 0000
; launch-arg: 0000
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out, half %a, float %a2, half %d, half %b, half %c) {
entry:
  %v0 = call half @llvm.amdgcn.fmed3.f16(half %b, half %c, half %d)
  %v1 = call half @llvm.maxnum.f16(half %v0, half 0.0)
  %v2 = call half @llvm.minnum.f16(half %v1, half 1.0)
  store float %a2, ptr addrspace(1) %out, align 4
  %v4 = getelementptr i8, ptr addrspace(1) %out, i32 20
  store half %v2, ptr addrspace(1) %v4, align 2
  %v6 = getelementptr i8, ptr addrspace(1) %out, i32 22
  store half %a, ptr addrspace(1) %v6, align 2
  ret void
}

declare half @llvm.amdgcn.fmed3.f16(half, half, half)
declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
