; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: a62512394a
; title: [AMDGPU] wrong code for a 16-bit load into half a register
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:v_mov_b16 fails:-O2 fails:SelectionDAG fails:gfx1100 op:freeze pass:load-store-vectorizer right:-O0 right:GlobalISel right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 type:16
; launch-lanes: 1
; launch-seed: 6588958115027411729
; launch-arg: 00000000*128
; launch-arg: 00000000*384
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 2
  %v3 = getelementptr [12 x i32], ptr addrspace(1) %out, i32 %v0
  %v4 = load i16, ptr addrspace(1) %in, align 2
  %v5 = freeze i16 %v4
  %v6 = getelementptr i8, ptr addrspace(1) %v3, i32 20
  store i16 %v2, ptr addrspace(1) %v6, align 2
  %v8 = getelementptr i8, ptr addrspace(1) %v3, i32 22
  store i16 %v5, ptr addrspace(1) %v8, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
