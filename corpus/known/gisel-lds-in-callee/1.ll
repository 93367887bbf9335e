; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -global-isel -mattr=+wavefrontsize64 -O2 < %s
; wavefuzz-format: 2
; id: gisel-lds-in-callee
; title: [AMDGPU][GlobalISel] wrong code for the LDS
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:ds_read_b32 code:s_add_u32 code:s_addc_u32 code:s_getpc_b64 code:s_setpc_b64 code:s_swappc_b64 code:s_trap code:v_lshlrev_b32 code:v_or3_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:call pass:required space:3 stem:add stem:addc stem:getpc stem:lshlrev stem:or3 stem:setpc stem:swappc stem:trap type:32 wrong:fault wrong:trap
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5625679774899009875
; launch-arg: 00000000*4

@lds1 = internal addrspace(3) global [3 x i32] poison, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @f2()
  store i32 %v0, ptr addrspace(1) %out2, align 2
  ret void
}

define internal i32 @f2() noinline {
entry:
  %v0 = load i32, ptr addrspace(3) @lds1, align 2
  ret i32 %v0
}

