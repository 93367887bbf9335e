; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for ldexp on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4384701935483566527
; launch-arg: 00000000
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = fsub float 0.0, %arg0
  %v1 = call float @llvm.ldexp.f32.i32(float %v0, i32 %a)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.ldexp.f32.i32(float, i32)
