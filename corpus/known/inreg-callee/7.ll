; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a private array
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_u32 code:s_addc_u32 code:s_getpc_b64 code:s_setpc_b64 code:s_swappc_b64 code:v_lshlrev_b32 code:v_or3_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx900 op:alloca op:call pass:required space:5 stem:add stem:addc stem:getpc stem:lshlrev stem:or3 stem:setpc stem:swappc type:16 type:32 wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 649398984102852166
; launch-arg: 0000

define amdgpu_kernel void @k(i16 %arg0) {
entry:
  call void @f4(i16 inreg %arg0)
  ret void
}

define internal void @f4(i16 inreg %arg0) noinline {
entry:
  %v0 = alloca i64, align 16, addrspace(5)
  store i16 %arg0, ptr addrspace(5) %v0, align 2
  ret void
}

