; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-fma-mix-half
; title: [AMDGPU][GlobalISel] wrong code for a fused multiply-add on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_fma_mix_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1100 op:fma op:fpext pass:required right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:fma type:vfloat use:fpext>fma wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10182778883420231971
; launch-arg: 00000000*128
; launch-arg: 00bc0000 00000000*63
; launch-arg: 00000000*2
; launch-arg: 00000000 00000080

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %z, <2 x float> %a, <2 x float> %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %z, i32 %v0
  %v2 = load <2 x half>, ptr addrspace(1) %v1, align 4
  %v3 = fpext <2 x half> %v2 to <2 x float>
  %v4 = call <2 x float> @llvm.fma.v2f32(<2 x float> %a, <2 x float> %v3, <2 x float> %b)
  %v5 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store <2 x float> %v4, ptr addrspace(1) %v5, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare <2 x float> @llvm.fma.v2f32(<2 x float>, <2 x float>, <2 x float>)
