; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 < %s
; wavefuzz-format: 2
; id: half-atomic-loop-gfx7
; title: [AMDGPU] wrong code for an atomic update on <2 x half>
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:flat_atomic_cmpswap code:s_add_i32 code:s_andn2_b64 code:s_cbranch_execnz code:s_lshr_b32 code:s_mov_b64 code:s_or_b64 code:v_add_f32 code:v_cmp_eq_u32 code:v_cvt_f16_f32 code:v_cvt_f32_f16 code:v_lshlrev_b32 code:v_lshrrev_b32 code:v_or_b32 fails:-O0 fails:-O2 fails:SelectionDAG op:atomic.fadd op:atomicrmw pass:required right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:add stem:andn2 stem:cbranch stem:cmp stem:cvt stem:lshlrev stem:lshr stem:lshrrev stem:mov stem:or type:64 wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11593864619505155387
; launch-arg: 000000fd 00000000*3
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %p, <2 x half> %a) {
entry:
  %v0 = atomicrmw fadd ptr addrspace(1) %p, <2 x half> %a monotonic, align 4
  ret void
}

