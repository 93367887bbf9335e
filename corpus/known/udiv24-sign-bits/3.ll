; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 < %s
; wavefuzz-format: 1
; id: c13ec0e40f
; title: [AMDGPU] wrong code for unsigned division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 15113372641095030536
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %a) {
entry:
  %v0 = icmp eq i32 %b, %a
  %v1 = zext i1 %v0 to i32
  %v2 = urem i32 -2, %v1
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

