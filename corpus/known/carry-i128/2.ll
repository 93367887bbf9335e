; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: 75b747c220
; title: [AMDGPU] wrong code for an addition over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204502
; signature: backend:amdgcn code:v_addc_co_u32 code:v_cmp_ne_u64 code:v_cndmask_b32 code:v_xor_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:extractvalue op:shl op:uadd.with.overflow op:zext pass:required right:GlobalISel stem:addc stem:cmp stem:cndmask stem:xor type:32 type:odd use:add>uadd.with.overflow use:extractvalue>zext use:shl>add use:uadd.with.overflow>extractvalue use:zext>shl
; launch-lanes: 1
; launch-seed: 6483939754842596400
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = zext i32 %v0 to i96
  %v2 = shl i96 %v1, 64
  %v3 = add i96 %v2, 12012570704176349183
  %v4 = call { i96, i1 } @llvm.uadd.with.overflow.i96(i96 %v3, i96 -38666241)
  %v5 = extractvalue { i96, i1 } %v4, 1
  %v6 = zext i1 %v5 to i32
  store i32 %v6, ptr addrspace(1) %out2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare { i96, i1 } @llvm.uadd.with.overflow.i96(i96, i96)
