; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] wrong code for a dynamic alloca
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2797464587154994910
; launch-arg: 00000000
; launch-arg: 00
; launch-arg: 02000000
; launch-arg: 00000000*64
; launch-arg: 01000000

define amdgpu_kernel void @k(<2 x i16> %arg0, i8 %a2, i32 %b, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %a to i1
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v3 = alloca i8, align 1, addrspace(5)
  %v4 = alloca i8, align 1, addrspace(5)
  store i8 %a2, ptr addrspace(5) %v4, align 1
  %v6 = select i1 %v1, ptr addrspace(5) %v4, ptr addrspace(5) %v3
  %v7 = load i8, ptr addrspace(5) %v6, align 1
  %v8 = alloca i32, i32 %b, align 16, addrspace(5)
  store <2 x i16> %arg0, ptr addrspace(5) %v8, align 4
  %v10 = sext i8 %v7 to i32
  store i32 %v10, ptr addrspace(1) %v2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
