; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-waterfall-result
; title: [AMDGPU][GlobalISel] wrong code for an indirect call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_add_u32 code:s_getpc_b64 code:v_add_co_u32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:call op:icmp op:select pass:required right:-O0 right:SelectionDAG space:0 stem:add stem:getpc type:64 use:call>call use:icmp>select use:select>call
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11735722030698617599
; launch-arg: 00000000*128
; launch-arg: fe000000 00000000
; launch-arg: 00000000
; launch-arg: 00000000
; launch-arg: 00000000*2
; launch-arg: 00000000*2
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %b, i32 %d, i32 %a2, i64 %b2, i64 %c2, ptr addrspace(1) %out4) {
entry:
  %v0 = icmp ult i64 %b, %b2
  %v1 = select i1 %v0, ptr @f2, ptr @f3
  %v2 = call i64 %v1(i32 %d, i32 %a2)
  call void @f4(i64 0, ptr addrspace(1) %out4)
  call void @f1(i64 %v2, i64 %c2, ptr addrspace(1) %out2)
  ret void
}

define internal i64 @f2(i32 %arg0, i32 %arg1, i64 %arg2) noinline {
entry:
  ret i64 %arg2
}

define internal i64 @f3(i32 %arg0, i32 %arg1) noinline {
entry:
  ret i64 281470681808640
}

define internal void @f4(i64 %arg0, ptr addrspace(1) %arg1) noinline {
entry:
  store i64 %arg0, ptr addrspace(1) %arg1, align 8
  ret void
}

define internal void @f1(i64 %arg0, i64 %arg1, ptr addrspace(1) %arg2) noinline {
entry:
  %v0 = add i64 %arg1, %arg0
  store i64 %v0, ptr addrspace(1) %arg2, align 8
  ret void
}

