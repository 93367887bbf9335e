; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O0 -global-isel < %s
; wavefuzz-format: 1
; id: 91046ab334
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_bfe_i64 fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ashr op:shl pass:required right:-O2 right:SelectionDAG stem:bfe type:64 use:shl>ashr
; launch-lanes: 1
; launch-seed: 4071407148695592421
; launch-arg: 00000000*128
; launch-arg: 00000000 ff000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = shl i64 %a, 10
  %v1 = ashr i64 %v0, 10
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

