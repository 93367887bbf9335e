; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for a dot intrinsic
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15635306480653358948
; launch-arg: fe000000 0000ff00 00000000*766
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, i32 %a, <2 x i16> %b) {
entry:
  %v0 = load i16, ptr addrspace(1) %in, align 2
  %v1 = insertelement <2 x i16> %b, i16 %v0, i32 0
  %v2 = getelementptr i8, ptr addrspace(1) %in, i32 2
  %v3 = load i16, ptr addrspace(1) %v2, align 2
  %v4 = insertelement <2 x i16> %v1, i16 %v3, i32 1
  %v5 = insertelement <2 x i16> %v4, i16 %v0, i32 1
  %v6 = getelementptr i8, ptr addrspace(1) %in, i32 4
  %v7 = load <2 x i16>, ptr addrspace(1) %v6, align 4
  %v8 = call i32 @llvm.amdgcn.udot2(<2 x i16> %v5, <2 x i16> %v7, i32 %a, i1 false)
  store i32 %v8, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.udot2(<2 x i16>, <2 x i16>, i32, i1)
