; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: true16-load-lost
; title: [AMDGPU] wrong code for sqrt on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:s_lshl_b32 edit:v_lshrrev_b32 edit:v_pk_fma_f16 edit:v_sqrt_f16 fails:-O2 fails:SelectionDAG fails:gfx1200 flag:-mattr=+real-true16 op:extractelement op:fma op:sqrt pass:dead-mi-elimination right:-O0 right:gfx1030 right:gfx1100 right:gfx900 right:gfx950 type:half type:vhalf use:extractelement>sqrt use:fma>extractelement
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12819587041077828321
; launch-arg: 00000000*512
; launch-arg: 00000000*32
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %x, <2 x half> %a, i32 %b) {
entry:
  %v0 = load half, ptr addrspace(1) %x, align 2
  %v1 = call <2 x half> @llvm.fma.v2f16(<2 x half> %a, <2 x half> %a, <2 x half> %a)
  %v2 = extractelement <2 x half> %v1, i32 %b
  %v3 = getelementptr i8, ptr addrspace(1) %out, i32 2
  store half %v0, ptr addrspace(1) %v3, align 2
  %v5 = call half @llvm.amdgcn.sqrt.f16(half %v2)
  store half %v5, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.amdgcn.sqrt.f16(half)
declare <2 x half> @llvm.fma.v2f16(<2 x half>, <2 x half>, <2 x half>)
