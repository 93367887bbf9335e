; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-bitop3-v2i16
; title: [AMDGPU][GlobalISel] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:gfx950 op:or op:xor pass:required right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 type:v16 use:or>xor use:xor>or
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17230908196597417120
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y, <2 x i16> %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v2 = load <2 x i16>, ptr addrspace(1) %v1, align 4
  %v3 = xor <2 x i16> %a, <i16 -1, i16 -1>
  %v4 = or <2 x i16> %v2, %a
  %v5 = xor <2 x i16> %v4, <i16 -1, i16 -1>
  %v6 = or <2 x i16> %v3, %v5
  store <2 x i16> %v6, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
