; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx908 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for a shuffle
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13025365179781285111
; launch-arg: 00000000*512
; launch-arg: 0000
; launch-arg: 0000
; launch-arg: df00
; launch-arg: 00000000
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %b, i16 %c, i16 %d, <2 x i16> %a, i16 %a2) {
entry:
  %v0 = trunc i16 %c to i1
  %v1 = select i1 %v0, i16 %a2, i16 %b
  store i16 %v1, ptr addrspace(1) %out, align 2
  %v3 = getelementptr i8, ptr addrspace(1) %out, i64 20
  %v4 = insertelement <2 x i16> <i16 0, i16 0>, i16 %d, i64 0
  %v5 = shufflevector <2 x i16> %v4, <2 x i16> %a, <2 x i32> <i32 0, i32 0>
  store <2 x i16> %v5, ptr addrspace(1) %v3, align 4
  ret void
}

