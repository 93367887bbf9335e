; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: bitop3-shared-node
; title: [AMDGPU][GlobalISel] wrong code for copysign on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O2 fails:GlobalISel fails:gfx950 op:copysign pass:required right:-O0 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 type:vhalf use:copysign>copysign wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13267672777493051094
; launch-arg: 00000000*64
; launch-arg: 000000fe
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x half>, ptr addrspace(1) %v1, align 4
  %v3 = call <2 x half> @llvm.copysign.v2f16(<2 x half> %v2, <2 x half> %a)
  %v4 = call <2 x half> @llvm.copysign.v2f16(<2 x half> %v3, <2 x half> %a)
  store <2 x half> %v4, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare <2 x half> @llvm.copysign.v2f16(<2 x half>, <2 x half>)
