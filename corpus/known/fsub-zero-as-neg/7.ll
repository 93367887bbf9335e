; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fadd on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fadd op:fsub pass:required right:GlobalISel stem:add type:float use:fsub>fadd use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7629752418365383092
; launch-arg: 00000000*32
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load float, ptr addrspace(1) %v1, align 2
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = fsub float 0.0, %v2
  %v5 = fadd float %v4, %v4
  store float %v5, ptr addrspace(1) %v3, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
