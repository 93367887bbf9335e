; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: fsub-neg-snan
; title: [AMDGPU] wrong code for a float compare on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_min_f16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fcmp op:fsub op:select pass:required right:GlobalISel right:gfx1200 stem:min type:half use:fcmp>select use:fsub>fcmp use:fsub>select use:zero>fsub wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1831491657585909910
; launch-arg: 007d
; launch-arg: 00000000*32

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = fsub half 0.0, %arg0
  %v1 = fcmp ole half %v0, -22.0
  %v2 = select i1 %v1, half %v0, half -22.0
  store half %v2, ptr addrspace(1) %out2, align 2
  ret void
}

