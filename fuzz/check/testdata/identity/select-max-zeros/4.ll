; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: select-max-zeros
; title: [AMDGPU] wrong code for a float compare on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17836004115086820812
; launch-arg: 00000000*64
; launch-arg: 00800000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a, <2 x half> %b) {
entry:
  %v0 = fcmp nnan ult <2 x half> %a, %b
  %v1 = select <2 x i1> %v0, <2 x half> %a, <2 x half> %b
  store <2 x half> %v1, ptr addrspace(1) %out2, align 4
  ret void
}

