; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn code:s_add_i32 code:s_add_u32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:add op:bitcast op:call pass:required right:-O0 stem:add type:64 type:v32 use:add>bitcast use:bitcast>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8699657882682328619
; launch-arg: 3b000000 00000000
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000*2

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2, <2 x i32> %a, i64 %b) {
entry:
  %v0 = call fastcc <2 x i32> @f1(<2 x i32> inreg %a, i64 inreg %b, i64 inreg %arg0)
  store <2 x i32> %v0, ptr addrspace(1) %out2, align 8
  ret void
}

define fastcc <2 x i32> @f1(<2 x i32> inreg %arg0, i64 inreg %arg1, i64 inreg %arg2) noinline {
entry:
  %v0 = add i64 %arg2, %arg1
  %v1 = bitcast i64 %v0 to <2 x i32>
  %v2 = add <2 x i32> %arg0, %v1
  ret <2 x i32> %v2
}

