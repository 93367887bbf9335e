; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for vector.reduce.fminimum on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9337103040329202246
; launch-arg: 00000000*3
; launch-arg: 00000000*64

define amdgpu_kernel void @k(<3 x float> %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fsub <3 x float> <float 0.0, float 0.0, float 0.0>, %arg0
  %v1 = call float @llvm.vector.reduce.fminimum.v3f32(<3 x float> %v0)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.vector.reduce.fminimum.v3f32(<3 x float>)
