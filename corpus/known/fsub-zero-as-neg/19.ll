; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fsub on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_pack_b32_f16 edit:v_pack_b32_f16 edit:v_sub_f16 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1200 fails:gfx900 fails:gfx950 op:fsub pass:load-store-vectorizer right:-O0 right:GlobalISel right:gfx1100 stem:pack type:half use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9429027717025309341
; launch-arg: 00000000*512
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out, half %c2) {
entry:
  %v0 = fsub half 0.0, %c2
  %v1 = getelementptr i8, ptr addrspace(1) %out, i32 32
  store half %v0, ptr addrspace(1) %v1, align 2
  %v3 = getelementptr i8, ptr addrspace(1) %out, i32 34
  store half 0.0, ptr addrspace(1) %v3, align 2
  ret void
}

