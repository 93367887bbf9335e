; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 3c6239e4df
; title: [AMDGPU][GlobalISel] wrong code for a shuffle
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 7360207993603337393
; launch-arg: 00000000
; launch-arg: 0000
; launch-arg: fe000000
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(<2 x i16> %arg0, i16 %arg1, i32 %arg2, ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = insertelement <2 x i16> %a, i16 %arg1, i32 0
  %v1 = trunc i32 %arg2 to i16
  %v2 = insertelement <2 x i16> %v0, i16 %v1, i32 1
  %v3 = shufflevector <2 x i16> %arg0, <2 x i16> %v2, <2 x i32> <i32 3, i32 2>
  store <2 x i16> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

