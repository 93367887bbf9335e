; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+real-true16 < %s
; wavefuzz-format: 1
; id: ef5dcd47aa
; title: [AMDGPU] wrong code for a branch
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 code:v_lshlrev_b32 fails:-O2 fails:SelectionDAG fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:br op:insertelement op:trunc pass:required right:-O0 right:gfx1030 right:gfx900 right:gfx950 stem:and stem:lshlrev type:0 type:1 type:32 type:v16 use:insertelement>insertelement use:trunc>br
; launch-lanes: 1
; launch-seed: 2058534210671330896
; launch-arg: ff000000 00000000*255
; launch-arg: 00000000
; launch-arg: 00000000*32
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, i32 %b, ptr addrspace(1) %x, ptr addrspace(1) %out2, ptr addrspace(1) %out3, <2 x i16> %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out3, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v3 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v4 = load i16, ptr addrspace(1) %v3, align 2
  %v5 = trunc i32 %b to i1
  %v6 = load i16, ptr addrspace(1) %in, align 2
  %v7 = insertelement <2 x i16> %a, i16 %v6, i32 0
  br i1 %v5, label %bb1, label %bb2
bb1:
  store i32 %v0, ptr addrspace(1) %v1, align 4
  br label %bb2
bb2:
  %v11 = insertelement <2 x i16> %v7, i16 %v4, i32 1
  store <2 x i16> %v11, ptr addrspace(1) %v2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
