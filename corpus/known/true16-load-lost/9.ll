; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1103 -O2 < %s
; wavefuzz-format: 2
; id: true16-load-lost
; title: [AMDGPU] wrong code for copysign on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfi_b32 code:v_mov_b16 fails:-O2 fails:SelectionDAG fails:gfx1100 op:br op:copysign op:trunc pass:required right:-O0 right:GlobalISel right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:bfi stem:mov type:0 type:1 type:32 type:half use:trunc>br
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 707118252130172726
; launch-arg: 00000000*4
; launch-arg: 007c
; launch-arg: 00000000*32
; launch-arg: 00000000*16

define amdgpu_kernel void @k(ptr addrspace(1) %in, half %a, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = load half, ptr addrspace(1) %in, align 2
  %v3 = call half @llvm.copysign.f16(half %v2, half %a)
  %v4 = trunc i32 %v0 to i1
  br i1 %v4, label %bb1, label %bb2
bb1:
  store i32 %v0, ptr addrspace(1) %v1, align 4
  br label %bb2
bb2:
  store half %v3, ptr addrspace(1) %out3, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare half @llvm.copysign.f16(half, half)
