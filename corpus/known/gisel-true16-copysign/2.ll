; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -global-isel -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: gisel-true16-copysign
; title: [AMDGPU][GlobalISel] wrong code for copysign on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:global_load_d16_b16 code:s_and_b32 code:v_and_b16 code:v_or_b16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:copysign op:fabs pass:required right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 stem:and stem:or type:half use:fabs>copysign wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4571603134430231484
; launch-arg: 00000000*4
; launch-arg: 00800000 00000000*15
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, half %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load half, ptr addrspace(1) %v1, align 2
  %v3 = call half @llvm.fabs.f16(half %v2)
  %v4 = call half @llvm.copysign.f16(half %a, half %v3)
  store half %v4, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare half @llvm.copysign.f16(half, half)
declare half @llvm.fabs.f16(half)
