; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: wave-reduce-constant
; title: [AMDGPU] wrong code for a wave reduction of a constant
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 8853768190871295545
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.wave.reduce.xor.i32(i32 1, i32 0)
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.xor.i32(i32, i32)
