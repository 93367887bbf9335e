; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx9-generic -O2 < %s
; wavefuzz-format: 2
; id: urem24-rounding
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 356685684059484775
; launch-arg: 00000000*128
; launch-arg: 0000ff00 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %b) {
entry:
  %v0 = and i64 %b, 16777215
  %v1 = udiv i64 %v0, 7
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

