; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: sdwa-ashr-i16
; title: [AMDGPU] si-peephole-sdwa miscompiles uitofp
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:v_cvt_f32_u32_sdwa edit:v_cvt_f32_u32 edit:v_cvt_f32_u32_sdwa fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx900 fails:gfx950 op:ashr op:br op:trunc op:uitofp pass:si-peephole-sdwa right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 stem:cvt stem:sdwa type:0 type:1 type:16 type:32 type:float use:ashr>uitofp use:trunc>br
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15463431101452121813
; launch-arg: 00000000
; launch-arg: 00ff0000 00000000*31
; launch-arg: 00000000*64
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %b, ptr addrspace(1) %x, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v3 = load i16, ptr addrspace(1) %v2, align 2
  %v4 = trunc i32 %b to i1
  %v5 = ashr i16 %v3, 8
  %v6 = uitofp i16 %v5 to float
  br i1 %v4, label %bb1, label %bb2
bb1:
  store i32 %v0, ptr addrspace(1) %out3, align 4
  br label %bb2
bb2:
  store float %v6, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
