; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for a shuffle
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2402510260844429219
; launch-arg: cb000000 00000000*511
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i32 %a, <2 x half> %b, <2 x half> %c) {
entry:
  %v0 = load half, ptr addrspace(1) %in, align 2
  %v1 = insertelement <2 x half> %c, half %v0, i32 0
  %v2 = shufflevector <2 x half> %v1, <2 x half> %b, <2 x i32> <i32 0, i32 0>
  %v3 = getelementptr i8, ptr addrspace(1) %in, i32 2
  %v4 = load half, ptr addrspace(1) %v3, align 2
  %v5 = getelementptr i8, ptr addrspace(1) %in, i32 4
  %v6 = load <2 x half>, ptr addrspace(1) %v5, align 4
  %v7 = insertelement <2 x half> %v6, half %v4, i32 %a
  store <2 x half> %v2, ptr addrspace(1) %out3, align 4
  store <2 x half> %v7, ptr addrspace(1) %out2, align 4
  ret void
}

