; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: carry-in-inactive-lanes
; title: [AMDGPU] wrong code for a compare over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9197390462923371701
; launch-arg: 00000000*2
; launch-arg: ff000000 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 01000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i64 %arg0, i64 %arg1, ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = icmp ne i32 %b, %c
  %v1 = icmp ugt i64 %arg1, %arg0
  %v2 = add i1 %v0, %v1
  %v3 = zext i1 %v2 to i32
  %v4 = add i32 %v3, %a
  store i32 %v4, ptr addrspace(1) %out2, align 4
  ret void
}

