; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1153 -O2 -mattr=-real-true16 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for fsub on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_lshl_b32 code:v_and_b32 code:v_pack_b32_f16 code:v_xor_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-mattr=-real-true16 op:fsub op:insertelement pass:required right:GlobalISel stem:and stem:lshl stem:pack stem:xor type:half type:vhalf use:fsub>insertelement use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2235206949041784625
; launch-arg: 00000000*64
; launch-arg: 0000
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %b, i32 %a, <2 x half> %c) {
entry:
  %v0 = fsub half 0.0, %b
  %v1 = insertelement <2 x half> %c, half %v0, i32 %a
  store <2 x half> %v1, ptr addrspace(1) %out2, align 4
  ret void
}

