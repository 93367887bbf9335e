; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: pk-fneg-quiets
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5358117067727277129
; launch-arg: 00000000*128
; launch-arg: 00000000 0000a0ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x float> %a) {
entry:
  %v0 = call <2 x float> @f2(<2 x float> %a)
  store <2 x float> %v0, ptr addrspace(1) %out2, align 8
  ret void
}

define internal <2 x float> @f2(<2 x float> %arg0) noinline {
entry:
  %v0 = fneg <2 x float> %arg0
  ret <2 x float> %v0
}

