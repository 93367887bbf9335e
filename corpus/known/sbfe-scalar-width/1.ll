; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel < %s
; wavefuzz-format: 2
; id: sbfe-scalar-width
; title: [AMDGPU][GlobalISel] wrong code for a bit-field intrinsic
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/220911
; signature: backend:amdgcn code:s_and_b32 code:s_bfe_i32 code:s_lshl_b32 code:s_or_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sbfe pass:required right:SelectionDAG stem:and stem:bfe stem:lshl stem:or type:32
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10937184471133599725
; launch-arg: 00000080
; launch-arg: 00000000
; launch-arg: 65000000

define amdgpu_ps i32 @k(i32 inreg %x0, i32 inreg %x1, i32 inreg %x2) {
entry:
  %v0 = call i32 @llvm.amdgcn.sbfe.i32(i32 %x0, i32 %x1, i32 %x2)
  ret i32 %v0
}

declare i32 @llvm.amdgcn.sbfe.i32(i32, i32, i32)
