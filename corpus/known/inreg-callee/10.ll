; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_u32 code:s_addc_u32 code:s_getpc_b64 code:s_mov_b64 code:s_setpc_b64 code:s_swappc_b64 code:v_lshlrev_b32 code:v_or3_b32 code:v_readfirstlane_b32 code:v_readlane_b32 code:v_writelane_b32 fails:-O0 fails:SelectionDAG fails:gfx1030 fails:gfx900 op:call op:extractvalue op:insertvalue pass:required stem:add stem:addc stem:getpc stem:lshlrev stem:mov stem:or3 stem:readfirstlane stem:readlane stem:setpc stem:swappc stem:writelane type:32 use:call>extractvalue wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6029698479559210143
; launch-arg: 00000080
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call { i32, i32, i32 } @f3(i32 inreg %arg0)
  %v1 = extractvalue { i32, i32, i32 } %v0, 0
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

define { i32, i32, i32 } @f3(i32 inreg %arg0) noinline {
entry:
  %v0 = insertvalue { i32, i32, i32 } poison, i32 %arg0, 1
  ret { i32, i32, i32 } %v0
}

