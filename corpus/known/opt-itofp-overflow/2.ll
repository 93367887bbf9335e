; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2
; wavefuzz-format: 2
; id: opt-itofp-overflow
; title: [AMDGPU] instcombine miscompiles fpext
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt code:s_lshl_b32 code:v_cvt_f32_u32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:fpext op:fptrunc op:shl op:uitofp pass:instcombine stem:cvt stem:lshl type:32 type:float use:fptrunc>fpext use:shl>uitofp use:uitofp>fptrunc
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4012748443516988238
; launch-arg: 00000000*4
; launch-arg: 34000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = shl i32 %a, 24
  %v1 = uitofp i32 %v0 to float
  %v2 = fptrunc float %v1 to half
  %v3 = fpext half %v2 to float
  store float %v3, ptr addrspace(1) %out2, align 4
  ret void
}

