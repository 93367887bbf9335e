; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx11-generic -O2 < %s
; wavefuzz-format: 2
; id: unsigned-difference
; title: [AMDGPU] wrong code for a select over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1172517711778025832
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, i64 %b) {
entry:
  %v0 = and i64 %a, 1
  %v1 = or i64 %b, -1073741824
  %v2 = icmp ugt i64 %v0, %v1
  %v3 = sub i64 %v0, %v1
  %v4 = sub i64 %v1, %v0
  %v5 = select i1 %v2, i64 %v3, i64 %v4
  store i64 %v5, ptr addrspace(1) %out2, align 8
  ret void
}

