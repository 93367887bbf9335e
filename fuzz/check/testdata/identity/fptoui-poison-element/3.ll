; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: fptoui-poison-element
; title: [AMDGPU] wrong code for fptoui on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14175084441712251753
; launch-arg: 00000000*32
; launch-arg: 000000c3 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x float> %a) {
entry:
  %v0 = fptoui <2 x float> %a to <2 x i8>
  store <2 x i8> %v0, ptr addrspace(1) %out2, align 2
  ret void
}

