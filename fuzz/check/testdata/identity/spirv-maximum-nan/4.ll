; RUN: llc -mtriple=spirv64-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: spirv-maximum-nan
; title: [SPIR-V] wrong code for maximum on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16733330733114048410
; launch-arg: 00000000*4
; launch-arg: 0000c0ff
; launch-arg: 00000000

define spir_kernel void @k(ptr addrspace(1) %out2, float %a, float %b) {
entry:
  %v0 = call float @llvm.maximum.f32(float %b, float %a)
  store float %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.maximum.f32(float, float)
