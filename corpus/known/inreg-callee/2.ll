; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a private array
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_i32 code:s_add_u32 code:s_addc_u32 code:s_getpc_b64 code:s_lshl2_add_u32 code:s_lshr_b32 code:s_setpc_b64 code:s_swappc_b64 code:v_lshlrev_b32 code:v_or3_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx900 op:alloca op:call pass:required space:5 stem:add stem:addc stem:getpc stem:lshl2 stem:lshlrev stem:lshr stem:or3 stem:setpc stem:swappc type:32 wrong:fault
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16368198238990862634
; launch-arg: 5a000000

define amdgpu_kernel void @k(i32 %b) {
entry:
  call void @f2(i32 inreg %b)
  ret void
}

define internal void @f2(i32 inreg %arg0) noinline {
entry:
  %v0 = alloca [4 x i32], align 16, addrspace(5)
  %v1 = alloca [4 x i32], align 16, addrspace(5)
  %v2 = getelementptr i32, ptr addrspace(5) %v1, i32 %arg0
  store volatile ptr addrspace(5) %v2, ptr addrspace(5) %v0, align 8
  ret void
}

