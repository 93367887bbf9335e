; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-lds-in-callee
; title: [AMDGPU][GlobalISel] wrong code for the LDS
; verdict: fault
; found-with: 22.1.8
; signature: backend:amdgcn code:ds_write_b32 code:s_add_u32 code:s_addc_u32 code:s_cmp_lg_u32 code:s_cselect_b64 code:s_getpc_b64 code:s_mov_b64 code:s_setpc_b64 code:s_swappc_b64 code:s_trap code:v_lshlrev_b32 code:v_or3_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:bitcast op:call pass:required space:0 space:3 stem:add stem:addc stem:cmp stem:cselect stem:getpc stem:lshlrev stem:mov stem:or3 stem:setpc stem:swappc stem:trap type:32 type:64 wrong:fault wrong:trap
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6375431851511851608
; launch-arg: 00000000*4
; launch-arg: 00000000

@lds1 = internal addrspace(3) global [3 x i32] poison, align 16

@lds2 = internal addrspace(3) global [3 x i32] poison, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %d) {
entry:
  store i32 %d, ptr addrspace(3) @lds1, align 4
  %v1 = call fastcc i32 @f4()
  store i32 %v1, ptr addrspace(1) %out2, align 2
  ret void
}

define fastcc i32 @f4() noinline {
entry:
  %v0 = addrspacecast ptr addrspace(3) @lds2 to ptr
  %v1 = load i32, ptr %v0, align 2
  ret i32 %v1
}

