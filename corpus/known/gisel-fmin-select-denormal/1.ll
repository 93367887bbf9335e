; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -mattr=-real-true16 -O2 < %s
; wavefuzz-format: 2
; id: gisel-fmin-select-denormal
; title: [AMDGPU][GlobalISel] wrong code for vector.reduce.fmin on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_and_b32 code:v_cmp_lt_f16 code:v_cndmask_b32 code:v_lshl_or_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-mattr=-real-true16 op:nnan op:vector.reduce.fmin pass:required right:SelectionDAG stem:and stem:cmp stem:cndmask stem:lshl stem:lshr type:half
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5127636229403327969
; launch-arg: 00000000*32
; launch-arg: 00001a00

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x half> %a) "denormal-fp-math"="preserve-sign,preserve-sign" "denormal-fp-math-f32"="ieee,ieee" {
entry:
  %v0 = call nnan half @llvm.vector.reduce.fmin.v2f16(<2 x half> %a)
  store half %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.vector.reduce.fmin.v2f16(<2 x half>)
