; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: fma-bf16-rounding
; title: [AMDGPU] wrong code for a fused multiply-add on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7090639819380552516
; launch-arg: 00000000*4
; launch-arg: c0bd
; launch-arg: 814f
; launch-arg: ad00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a, bfloat %b, bfloat %c) {
entry:
  %v0 = call bfloat @llvm.fma.bf16(bfloat %a, bfloat %b, bfloat %c)
  store bfloat %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare bfloat @llvm.fma.bf16(bfloat, bfloat, bfloat)
