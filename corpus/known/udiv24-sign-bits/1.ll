; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1036 -O0 < %s
; wavefuzz-format: 1
; id: c13ec0e40f
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 7123270690261120043
; launch-arg: 00000000*64
; launch-arg: 3200

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = zext i16 %a to i32
  %v1 = udiv i32 -21966, %v0
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

