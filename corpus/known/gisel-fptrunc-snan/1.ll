; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-fptrunc-snan
; title: [AMDGPU][GlobalISel] wrong code for maximumnum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_max_f16 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:extractelement op:fpext op:fptrunc op:maximumnum pass:required right:SelectionDAG right:gfx1200 stem:max type:float type:half type:vfloat use:extractelement>fptrunc use:fpext>extractelement use:fptrunc>maximumnum wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12426721808927550143
; launch-arg: 0000
; launch-arg: 00000000*32
; launch-arg: 017c0000

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2, <2 x half> %a) {
entry:
  %v0 = fpext <2 x half> %a to <2 x float>
  %v1 = extractelement <2 x float> %v0, i32 0
  %v2 = fptrunc float %v1 to half
  %v3 = call half @llvm.maximumnum.f16(half %v2, half %arg0)
  store half %v3, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.maximumnum.f16(half, half)
