; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] wrong code for a dynamic alloca
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10611265273706134004
; launch-arg: 00
; launch-arg: 01000000
; launch-arg: 01000000
; launch-arg: 00000000*16

define amdgpu_kernel void @k(i8 %a, i32 %c, i32 %a2, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i8, ptr addrspace(1) %out2, i32 %v0
  %v2 = trunc i32 %a2 to i1
  %v3 = alloca i8, align 1, addrspace(5)
  %v4 = alloca i8, align 1, addrspace(5)
  store i8 %a, ptr addrspace(5) %v4, align 1
  %v6 = addrspacecast ptr addrspace(5) %v4 to ptr
  %v7 = addrspacecast ptr addrspace(5) %v3 to ptr
  %v8 = select i1 %v2, ptr %v6, ptr %v7
  %v9 = load i8, ptr %v8, align 1
  %v10 = alloca i8, i32 %c, align 64, addrspace(5)
  store i8 %v9, ptr addrspace(5) %v10, align 1
  %v12 = load i8, ptr addrspace(5) %v10, align 1
  store i8 %v12, ptr addrspace(1) %v1, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
