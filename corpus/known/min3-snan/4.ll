; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: min3-snan
; title: [AMDGPU] wrong code for maximumnum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_max3_f16 edit:v_max3_f16 edit:v_max_f16 edit:v_mov_b16 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:maximumnum pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1200 stem:lshr stem:max3 type:half use:maximumnum>maximumnum
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16568815129985174882
; launch-arg: 00000000*32
; launch-arg: 017c
; launch-arg: 0048
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %b, half %c) {
entry:
  %v0 = call half @llvm.maximumnum.f16(half %a, half %b)
  %v1 = call half @llvm.maximumnum.f16(half %v0, half %c)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.maximumnum.f16(half, half)
