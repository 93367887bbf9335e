; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: bf16-fpext-snan
; title: [AMDGPU] wrong code for maximumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12946985666261168171
; launch-arg: 00000000*64
; launch-arg: a0ff
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a, float %b) {
entry:
  %v0 = fpext bfloat %a to float
  %v1 = call float @llvm.maximumnum.f32(float %v0, float %b)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.maximumnum.f32(float, float)
