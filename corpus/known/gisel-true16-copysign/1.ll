; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-copysign
; title: [AMDGPU][GlobalISel] wrong code for copysign on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:global_load_d16_b16 code:s_and_b32 code:v_and_b16 code:v_or_b16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:copysign op:fneg pass:required right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:and stem:or type:half use:fneg>copysign wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16798744529824605476
; launch-arg: 0000
; launch-arg: 00000000*32
; launch-arg: 00000000*32

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = load half, ptr addrspace(1) %x, align 2
  %v1 = fneg half %v0
  %v2 = call half @llvm.copysign.f16(half %arg0, half %v1)
  store half %v2, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.copysign.f16(half, half)
