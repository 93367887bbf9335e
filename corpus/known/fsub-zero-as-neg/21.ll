; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fadd on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pack_b32_f16 edit:s_sub_f16 edit:v_pack_b32_f16 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1200 fails:gfx900 fails:gfx950 op:fadd op:fneg pass:load-store-vectorizer right:-O0 right:GlobalISel right:gfx1100 stem:pack type:half use:fneg>fadd use:zero>fadd wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2041372788998940210
; launch-arg: 00000000*256
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out, half %b) {
entry:
  %v0 = fneg half %b
  %v1 = fadd half 0.0, %v0
  %v2 = getelementptr i8, ptr addrspace(1) %out, i32 2
  store half %v1, ptr addrspace(1) %v2, align 2
  %v4 = getelementptr i8, ptr addrspace(1) %out, i32 4
  store <2 x half> <half 0.0, half 0.0>, ptr addrspace(1) %v4, align 4
  ret void
}

