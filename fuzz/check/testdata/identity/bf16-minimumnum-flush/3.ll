; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: bf16-minimumnum-flush
; title: [AMDGPU] wrong code for maximumnum on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12878551348378050511
; launch-arg: 00000000*4
; launch-arg: 0080
; launch-arg: 2080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a, bfloat %b) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = call bfloat @llvm.maximumnum.bf16(bfloat %a, bfloat %b)
  store bfloat %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare bfloat @llvm.maximumnum.bf16(bfloat, bfloat)
