; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+wavefrontsize64 -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 1
; id: b8d84891ed
; title: [AMDGPU][GlobalISel] wrong code for 16-bit halves packed in a scalar register
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 1393193613539044504
; launch-arg: ff000000
; launch-arg: 00000000*32
; launch-arg: 00000000

define amdgpu_kernel void @k(<2 x i16> %arg0, ptr addrspace(1) %out2, <2 x i16> %a) {
entry:
  %v0 = add <2 x i16> %arg0, %a
  %v1 = call i16 @llvm.vector.reduce.add.v2i16(<2 x i16> %v0)
  store i16 %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare i16 @llvm.vector.reduce.add.v2i16(<2 x i16>)
