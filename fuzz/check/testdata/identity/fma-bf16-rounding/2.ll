; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1101 -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: fma-bf16-rounding
; title: [AMDGPU] wrong code for a fused multiply-add on <2 x bfloat>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11901559461167058952
; launch-arg: 00000000*64
; launch-arg: 000068c2
; launch-arg: 00008874

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x bfloat> %a, <2 x bfloat> %b) {
entry:
  %v0 = call <2 x bfloat> @llvm.fma.v2bf16(<2 x bfloat> %a, <2 x bfloat> %b, <2 x bfloat> %a)
  store <2 x bfloat> %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare <2 x bfloat> @llvm.fma.v2bf16(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>)
