; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: negation-taken-for-quiet
; title: [AMDGPU] wrong code for maximumnum on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_max_f16 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx900 fails:gfx950 op:fmul op:maximumnum pass:required right:GlobalISel right:gfx1200 stem:lshr stem:max type:half use:fmul>maximumnum wrong:made-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12643884325684920199
; launch-arg: 00000000*4
; launch-arg: 01fc
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %b, half %c) "denormal-fp-math"="preserve-sign,preserve-sign" "denormal-fp-math-f32"="ieee,ieee" {
entry:
  %v0 = fmul half -1.0, %b
  %v1 = call half @llvm.maximumnum.f16(half %c, half %v0)
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

declare half @llvm.maximumnum.f16(half, half)
