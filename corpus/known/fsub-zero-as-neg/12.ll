; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fmul on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mul_f32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fmul op:fsub pass:required stem:mul type:float use:fsub>fmul use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2114520357611813551
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2, float %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load float, ptr addrspace(1) %v1, align 4
  %v3 = fsub float 0.0, %a
  %v4 = fmul float %v2, %v3
  %v5 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store float %v4, ptr addrspace(1) %v5, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
