; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-vector-trunc-order
; title: [AMDGPU][GlobalISel] wrong code for 16-bit halves packed in a scalar register
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2382317966409756612
; launch-arg: 00000000
; launch-arg: ac000000
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = bitcast i32 %arg1 to <2 x i16>
  %v1 = shufflevector <2 x i16> %v0, <2 x i16> %a, <2 x i32> <i32 0, i32 0>
  %v2 = bitcast i32 %arg0 to <2 x i16>
  %v3 = add <2 x i16> %v1, %v2
  store <2 x i16> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

