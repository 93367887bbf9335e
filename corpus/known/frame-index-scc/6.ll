; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] wrong code for a choice of addresses
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn fails:-O0 fails:SelectionDAG fails:gfx1100 fails:gfx1200 op:alloca op:call op:readfirstlane op:select op:trunc pass:required right:-O2 right:GlobalISel right:gfx1030 right:gfx900 space:5 type:32 use:alloca>select use:readfirstlane>trunc use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9841133239813884279
; launch-arg: 01000000
; launch-arg: 00000000*16
; launch-arg: 00

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i8 %b) {
entry:
  %v0 = call i8 @f1(i32 %arg0, i8 %b)
  store i8 %v0, ptr addrspace(1) %out2, align 1
  ret void
}

define internal i8 @f1(i32 %arg0, i8 %arg1) noinline {
entry:
  %v0 = alloca i8, align 64, addrspace(5)
  %v1 = alloca i8, align 1, addrspace(5)
  store i8 %arg1, ptr addrspace(5) %v1, align 1
  %v3 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg0)
  %v4 = trunc i32 %v3 to i1
  %v5 = select i1 %v4, ptr addrspace(5) %v1, ptr addrspace(5) %v0
  %v6 = load i8, ptr addrspace(5) %v5, align 1
  ret i8 %v6
}

declare i32 @llvm.amdgcn.readfirstlane(i32)
