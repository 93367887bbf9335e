; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for minnum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_min3_f16 edit:v_max_f16 edit:v_min3_f16 edit:v_min_f16 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:minnum pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1200 stem:lshr stem:min3 type:half use:minnum>minnum wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12368500312157742058
; launch-arg: 00000000*32
; launch-arg: 0000
; launch-arg: 00fd
; launch-arg: 007c

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %b, half %c) {
entry:
  %v0 = call half @llvm.minnum.f16(half %b, half %c)
  %v1 = call half @llvm.minnum.f16(half %a, half %v0)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.minnum.f16(half, half)
