; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] wrong code for a dynamic alloca
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:SelectionDAG fails:gfx1100 fails:gfx1200 fails:gfx950 op:alloca op:select op:sext op:trunc pass:required right:-O2 right:GlobalISel right:gfx1030 right:gfx900 space:5 type:32 use:alloca>select use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12194387497638925485
; launch-arg: 00
; launch-arg: 00000000
; launch-arg: 00
; launch-arg: 0f000000
; launch-arg: 00000000*64
; launch-arg: 01

define amdgpu_kernel void @k(i8 %arg0, i32 %a, i8 %b, i32 %d, ptr addrspace(1) %out2, i8 %a2) {
entry:
  %v0 = trunc i32 %a to i1
  %v1 = alloca i8, align 64, addrspace(5)
  %v2 = alloca i8, align 16, addrspace(5)
  %v3 = alloca i8, align 1, addrspace(5)
  %v4 = alloca i8, i32 %d, align 1, addrspace(5)
  store i8 %arg0, ptr addrspace(5) %v2, align 1
  store i8 %b, ptr addrspace(5) %v4, align 1
  store i8 %a2, ptr addrspace(5) %v1, align 1
  %v8 = select i1 %v0, ptr addrspace(5) %v3, ptr addrspace(5) %v1
  %v9 = load i8, ptr addrspace(5) %v8, align 1
  %v10 = sext i8 %v9 to i32
  store i32 %v10, ptr addrspace(1) %out2, align 4
  ret void
}

