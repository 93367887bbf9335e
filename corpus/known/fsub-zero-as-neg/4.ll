; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fsub on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshl_b32 code:v_cvt_pk_bf16_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx950 op:fsub pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 stem:cvt stem:lshl type:bfloat use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8421789756810029795
; launch-arg: 00000000*4
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, bfloat %a) {
entry:
  %v0 = fsub bfloat 0.0, %a
  store bfloat %v0, ptr addrspace(1) %out2, align 2
  ret void
}

