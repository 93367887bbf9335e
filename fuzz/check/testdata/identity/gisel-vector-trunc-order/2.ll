; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for a vector element
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1143523188694624312
; launch-arg: 00000000*2 aa000000 00000000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, <2 x i16> %b) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %in, i32 8
  %v1 = load i32, ptr addrspace(1) %v0, align 4
  %v2 = trunc i32 %v1 to i16
  %v3 = insertelement <2 x i16> %b, i16 %v2, i32 1
  %v4 = getelementptr i8, ptr addrspace(1) %in, i32 12
  %v5 = load i32, ptr addrspace(1) %v4, align 4
  %v6 = trunc i32 %v5 to i16
  %v7 = insertelement <2 x i16> %v3, i16 %v6, i32 0
  store <2 x i16> %v7, ptr addrspace(1) %out2, align 4
  ret void
}

