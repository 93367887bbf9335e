; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: bf16-fpext-snan
; title: [AMDGPU] wrong code for maximumnum on float
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshl_b32 code:v_max_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fpext op:maximumnum pass:required right:gfx1200 stem:lshl stem:max type:float use:fpext>maximumnum wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13842572703430630832
; launch-arg: 00000000*4
; launch-arg: bf7f
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a, float %b) {
entry:
  %v0 = fpext bfloat %a to float
  %v1 = call float @llvm.maximumnum.f32(float %v0, float %b)
  store float %v1, ptr addrspace(1) %out2, align 4
  ret void
}

declare float @llvm.maximumnum.f32(float, float)
