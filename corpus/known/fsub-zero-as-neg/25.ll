; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fadd on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshl_b32 code:v_cvt_pk_bf16_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx950 op:bitcast op:fadd op:xor pass:required right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 stem:cvt stem:lshl type:16 type:bfloat use:bitcast>fadd use:xor>bitcast use:zero>fadd wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3697419278918730633
; launch-arg: 00000000*32
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = xor i16 %a, -32768
  %v1 = bitcast i16 %v0 to bfloat
  %v2 = fadd bfloat 0.0, %v1
  store bfloat %v2, ptr addrspace(1) %out2, align 2
  ret void
}

