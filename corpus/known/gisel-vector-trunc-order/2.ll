; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 9faa961e69
; title: [AMDGPU][GlobalISel] wrong code for a vector element
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 16821516839090954313
; launch-arg: 0000
; launch-arg: ff000000
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(i16 %arg0, i32 %arg1, ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = trunc i32 %arg1 to i16
  %v1 = insertelement <2 x i16> %a, i16 %v0, i32 0
  %v2 = insertelement <2 x i16> %v1, i16 %arg0, i32 1
  store <2 x i16> %v2, ptr addrspace(1) %out2, align 4
  ret void
}

