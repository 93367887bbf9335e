; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: bf16-minimumnum-flush
; title: [AMDGPU] wrong code for minimumnum on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_and_b64 code:s_cmpk_eq_u32 code:s_cselect_b32 code:s_cselect_b64 code:s_lshl_b32 code:s_lshr_b32 code:v_cmp_eq_f32 code:v_cmp_lt_f32 code:v_cmp_u_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:minimumnum pass:required stem:and stem:cmp stem:cmpk stem:cselect stem:lshl stem:lshr type:bfloat
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9025816949080149499
; launch-arg: 00000000*4
; launch-arg: 0000
; launch-arg: 4000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a, bfloat %b) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
entry:
  %v0 = call bfloat @llvm.minimumnum.bf16(bfloat %a, bfloat %b)
  store bfloat %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare bfloat @llvm.minimumnum.bf16(bfloat, bfloat)
