; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-cvt-abs-clamp
; title: [AMDGPU][GlobalISel] wrong code for uitofp on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cvt_f32_u32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:bitcast op:fabs op:uitofp pass:required right:SelectionDAG right:gfx1200 stem:cvt type:32 type:float use:bitcast>uitofp use:fabs>bitcast
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1128151827467253582
; launch-arg: 0000c000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(float %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call float @llvm.fabs.f32(float %arg0)
  %v1 = bitcast float %v0 to i32
  %v2 = uitofp i32 %v1 to float
  store float %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.fabs.f32(float)
