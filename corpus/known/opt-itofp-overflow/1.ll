; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -mattr=+wavefrontsize64 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -mattr=+wavefrontsize64 -O2
; wavefuzz-format: 2
; id: opt-itofp-overflow
; title: [AMDGPU] instcombine miscompiles fpext
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_cvt_f32_u32 code:v_lshlrev_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:fpext op:shl op:sitofp pass:required stem:cvt stem:lshlrev type:32 type:float use:shl>sitofp use:sitofp>fpext
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 9047900211239797317
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = shl i32 %v0, 16
  %v2 = sitofp i32 %v1 to half
  %v3 = fpext half %v2 to float
  %v4 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store float %v3, ptr addrspace(1) %v4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
