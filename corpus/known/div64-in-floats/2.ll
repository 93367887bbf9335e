; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 1
; id: c13ec0e40f
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 16.0.6
; launch-lanes: 1
; launch-seed: 10468292234827747847
; launch-arg: 00000000*128
; launch-arg: 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = zext i32 %b to i64
  %v1 = udiv i64 4294967295, %v0
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

