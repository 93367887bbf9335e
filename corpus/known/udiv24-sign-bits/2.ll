; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O0 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: c13ec0e40f
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 4993340228752399564
; launch-arg: 00000000*64
; launch-arg: 00000002

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = ashr i32 %a, 8
  %v1 = urem i32 -1, %v0
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

