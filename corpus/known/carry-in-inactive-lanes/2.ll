; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 7694f9ba2d
; title: [AMDGPU] wrong code for a compare on i1
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 6054404146376765911
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*4
; launch-arg: 000c
; launch-arg: 0000
; launch-arg: 00000000

define amdgpu_kernel void @k(<2 x i16> %a, <2 x i16> %d, ptr addrspace(1) %out2, <2 x i8> %b2, <2 x i8> %c2, <2 x i16> %b) {
entry:
  %v0 = icmp ule <2 x i8> %c2, %b2
  %v1 = add <2 x i16> %d, %a
  %v2 = icmp sge <2 x i16> %v1, %b
  %v3 = icmp eq <2 x i1> %v0, %v2
  %v4 = sext <2 x i1> %v3 to <2 x i32>
  store <2 x i32> %v4, ptr addrspace(1) %out2, align 8
  ret void
}

