; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-clamp-element
; title: [AMDGPU][GlobalISel] wrong code for fmed3 on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fmed3 pass:load-store-vectorizer right:-O0 right:SelectionDAG stem:max type:float use:zero>fmed3
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12791396218468392407
; launch-arg: 00000000 00008000 00000000*2
; launch-arg: 00000000*64
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = load float, ptr addrspace(1) %in, align 4
  %v1 = getelementptr i8, ptr addrspace(1) %in, i32 4
  %v2 = load float, ptr addrspace(1) %v1, align 4
  %v3 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float %v2, float 0.0)
  store float %v0, ptr addrspace(1) %out3, align 4
  store float %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
