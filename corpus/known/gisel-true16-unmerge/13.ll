; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+wavefrontsize64 -mattr=+real-true16 -O2 < %s
; wavefuzz-format: 2
; id: gisel-true16-unmerge
; title: [AMDGPU][GlobalISel] wrong code for fpext on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:v_cvt_f32_f16 edit:s_and_b32 edit:s_cvt_f32_f16 edit:v_and_b32 edit:v_cvt_f32_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:fabs op:fpext pass:amdgpu-annotate-uniform right:SelectionDAG right:gfx1030 right:gfx900 right:gfx950 stem:and stem:cvt type:vfloat type:vhalf use:fabs>fpext
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16886527464849595254
; launch-arg: 00000000*128
; launch-arg: e0000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %a)
  %v1 = fpext <2 x half> %v0 to <2 x float>
  store <2 x float> %v1, ptr addrspace(1) %out2, align 8
  ret void
}

declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
