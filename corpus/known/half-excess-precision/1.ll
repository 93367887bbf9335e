; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 < %s
; wavefuzz-format: 2
; id: half-excess-precision
; title: [AMDGPU] wrong code for fmul on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshr_b32 code:v_add_f32 code:v_cvt_f16_f32 code:v_cvt_f32_f16 code:v_mul_f32 fails:-O0 fails:-O2 fails:SelectionDAG op:fadd op:fmul pass:required right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:cvt stem:lshr stem:mul type:half use:fadd>fmul wrong:lost-nan
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6722803171989815923
; launch-arg: 00000000*32
; launch-arg: 0000
; launch-arg: 007b

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %d, half %a2) {
entry:
  %v0 = fadd half %a2, %a2
  %v1 = fmul half %v0, %d
  store half %v1, ptr addrspace(1) %out2, align 2
  ret void
}

