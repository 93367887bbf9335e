; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fadd on float
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17579558445277332146
; launch-arg: 00000000*64
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %y, ptr addrspace(1) %out) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v3 = load float, ptr addrspace(1) %v2, align 4
  %v4 = fsub float 0.0, %v3
  %v5 = fadd float %v4, %v4
  store float %v5, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
