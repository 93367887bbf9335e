; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 1
; id: b8d84891ed
; title: [AMDGPU][GlobalISel] wrong code for 16-bit halves packed in a scalar register
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 4885587043862387673
; launch-arg: 00000000*32
; launch-arg: 00009200 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <4 x i16> %a) {
entry:
  %v0 = call i16 @llvm.vector.reduce.smax.v4i16(<4 x i16> %a)
  store i16 %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare i16 @llvm.vector.reduce.smax.v4i16(<4 x i16>)
