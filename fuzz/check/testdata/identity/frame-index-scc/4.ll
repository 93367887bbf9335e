; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] si-fold-operands miscompiles a choice of addresses
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13416312708056722051
; launch-arg: 00000000*4
; launch-arg: bf000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @f1(i32 %b, i32 %a)
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

define internal i32 @f1(i32 %arg0, i32 %arg1) noinline {
entry:
  %v0 = alloca [18 x i32], align 16, addrspace(5)
  %v1 = alloca i64, align 8, addrspace(5)
  %v2 = alloca i64, align 8, addrspace(5)
  store i32 %arg0, ptr addrspace(5) %v2, align 8
  store i32 0, ptr addrspace(5) %v0, align 4
  %v5 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg1)
  %v6 = trunc i32 %v5 to i1
  %v7 = select i1 %v6, ptr addrspace(5) %v2, ptr addrspace(5) %v1
  %v8 = load i32, ptr addrspace(5) %v7, align 4
  ret i32 %v8
}

declare i32 @llvm.amdgcn.readfirstlane(i32)
