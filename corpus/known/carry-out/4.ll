; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 32e2ac82aa
; title: [AMDGPU] wrong code for a carry
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204362
; signature: backend:amdgcn code:s_add_u32 code:s_addc_u32 code:s_cselect_b64 code:v_cndmask_b32 edit:s_add_co_i32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:extractvalue op:sext op:uadd.with.overflow op:zext pass:amdgpu-isel right:-O0 right:GlobalISel stem:add stem:addc stem:cndmask stem:cselect type:32 use:add>uadd.with.overflow use:extractvalue>sext use:extractvalue>zext use:uadd.with.overflow>extractvalue use:zext>uadd.with.overflow
; launch-lanes: 1
; launch-seed: 7509303139529204552
; launch-arg: 02000000
; launch-arg: 00000000*4
; launch-arg: ffffffff
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i32 %a, i32 %b, i32 %c) {
entry:
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %c, i32 %b)
  %v1 = extractvalue { i32, i1 } %v0, 1
  %v2 = zext i1 %v1 to i32
  %v3 = add i32 %arg0, %a
  %v4 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v3, i32 %v2)
  %v5 = extractvalue { i32, i1 } %v4, 1
  %v6 = sext i1 %v5 to i32
  store i32 %v6, ptr addrspace(1) %out2, align 4
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
