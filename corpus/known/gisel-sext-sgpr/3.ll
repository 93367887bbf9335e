; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 -global-isel < %s
; wavefuzz-format: 1
; id: 91046ab334
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_bfe_i64 fails:-O0 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:sext op:trunc pass:required right:-O2 right:SelectionDAG stem:bfe type:64 use:trunc>sext
; launch-lanes: 1
; launch-seed: 4439856310963899048
; launch-arg: 00000000*128
; launch-arg: 00000000 c3000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = trunc i64 %a to i40
  %v1 = sext i40 %v0 to i64
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

