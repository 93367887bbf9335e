; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_add_i32 code:s_bitcmp1_b32 code:s_cselect_b64 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:add op:call op:select op:trunc pass:required stem:add stem:bitcmp1 stem:cndmask stem:cselect type:64 use:add>trunc use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15585255888150411868
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %a, i64 %b, i64 %c, i64 %d) {
entry:
  call fastcc void @f2(i64 inreg %b, i64 inreg %c, i64 inreg %d, ptr addrspace(1) %out, i64 %a)
  ret void
}

define fastcc void @f2(i64 inreg %arg0, i64 inreg %arg1, i64 inreg %arg2, ptr addrspace(1) %arg3, i64 %arg4) noinline {
entry:
  %v0 = add i64 %arg0, %arg1
  %v1 = trunc i64 %v0 to i1
  %v2 = select i1 %v1, i64 %arg4, i64 %arg2
  store i64 %v2, ptr addrspace(1) %arg3, align 8
  ret void
}

